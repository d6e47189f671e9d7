"""Real rounds at a real table: their seals, their records, and who may see what."""

import json
import re
from hashlib import sha256
from random import Random

import pytest

from mudlib.games.evening import sealing
from mudlib.games.records import recording
from mudlib.games.records.seal import shuffled
from mudlib.games.verbs import look
from tests import manual
from tests.harness import NAMES, PASSWORD, play_one, play_out, world_with
from tests.records.playing import some_rules
from tests.rooms.friends import party
from tests.table.evenings import cards_at, finish_with_bots, locked
from tests.tournaments.evening import at_table, finish_round, started
from una import catalogue
from una.bots import feints
from una.records import verify

HEX = re.compile("[0-9a-f]{64}")
FEINT = "emote legt eine rote 9 ab."
FOR_FEINTS = "rot 9, gelb 1, gelb 2 | blau 1, blau 2 | blau 3, blau 4"
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.full) for seed in (0, 2, 3))]


def record_of(client, number=""):
    client.do(f"protokoll {number}", "q")
    return client.latest("Una.Record")


def kinds(record):
    return [event["kind"] for event in record["events"]]


def table_with(rules):
    card = {"name": "der Wirbel", "copies": 2, "effects": ["ziehen 1", "farbwahl"]}
    keys = f'rules = "{rules.name}"\noptions = {json.dumps(rules.options)}\n'
    keys += "[[rooms.stube.objects.cards]]\n"
    return world_with(keys + "".join(f"{key} = {json.dumps(v)}\n" for key, v in card.items()))


def cancel(clients):
    for client in clients:
        if client.state["phase"] == "playing":
            client.do("abbrechen")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", catalogue.NAMES)
def test_any_round_keeps_its_secret_and_then_verifies(open_mud, tmp_path, monkeypatch, name, seed):
    rules, rng = some_rules(name, 2 * seed), Random(seed)
    mud = open_mud(table_with(rules))
    clients = mud.seat(max(rules.seats[0], 3))
    seal, olga = clients[0].state["seal"], mud.login("Olga")
    clients[0].do("mische Hokus Pökus", "abheben", "zusehen", "austeilen")
    heard, number = [], clients[0].state["round"]
    for _ in range(40 if seed == 1 else 400):
        if clients[0].state["phase"] != "playing":
            break
        if (luck := rng.random()) < 0.03:
            mud.restart()
            *clients, olga = (mud.login(client.name) for client in (*clients, olga))
        elif luck < 0.06:
            mud.wait(rng.choice([4, 61]))
            continue
        for client in (rng.choice(clients), olga) if luck > 0.8 else ():
            lines = ("siegel", "verlauf", f"protokoll {number}", f"nachspielen {number}")
            heard += [client.do(*lines), json.dumps(client.state)]
            assert client.latest("Una.Record") is None
        assert clients[0].state["seal"] == seal
        if any(client.state["moves"] for client in clients):
            play_one(clients, rng)
    cancel(clients)
    record = record_of(clients[1])
    verify.check(record)
    assert (record["round"], record["seal"]) == (number, seal) != (number, clients[0].state["seal"])
    assert record["shares"][0] == "Anna: Hokus Pökus" and len(record["shares"]) == 2
    assert clients[0].state["result"].items() <= record["result"].items()
    assert set(HEX.findall(" ".join(heard))) <= {seal}
    manual.follow("records.md", tmp_path)
    (tmp_path / "round.json").write_text(json.dumps(record))
    monkeypatch.setattr("sys.argv", ["check.py", str(tmp_path / "round.json")])
    exec((tmp_path / "check.py").read_text(), {})


def test_what_a_seat_is_shown_does_not_depend_on_what_it_cannot_see(open_mud):
    """Two rounds that differ only in Anna's hand and in the pile."""
    seen = []
    for hidden, pile in (("gelb 1, gelb 2", "gelb 7, rot 8"), ("+4, grün 3", "blau 7, joker")):
        hands = f"rot 5, {hidden} | blau 1, blau 2 | rot 1, blau 4, blau 5"
        mud = open_mud(world_with(position=(hands, "rot 2", f"grün 8, {pile}")))
        anna, bernd, clara = mud.deal(3)
        anna.do("lege rot 5"), bernd.do("ziehe", "passe"), clara.do("lege rot 1")
        anna.do("ziehe")
        assert "grüne 8" in bernd.do("verlauf") and "grüne 8" not in clara.do("verlauf")
        lines = ("verlauf alle", "siegel", "tipp", "nachspielen 1", "protokoll 1", "rueckblick 1")
        seen.append([(one.do(*lines), one.state) for one in (bernd, clara)])
    assert seen[0] == seen[1]


def test_the_seal_is_there_before_anyone_sits_and_survives_a_restart(mud):
    (seal,) = HEX.findall(mud.login("Olga").do("siegel"))
    mud.restart()
    anna, bernd = mud.seat(2)
    assert anna.do("mische abrakadabra") == "Du mischst mit „abrakadabra“."
    assert "Anna mischt mit „abrakadabra“." in bernd.read()
    mud.restart()
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert f"{seal} Mitgemischt: Anna: abrakadabra" in bernd.do("siegel")
    anna.do("austeilen")
    assert f"Runde 1: {seal} Mitgemischt: Anna: abrakadabra" in bernd.do("siegel")
    assert "Das war Runde 1. Ansehen: nachspielen 1" in anna.do("aufgeben")
    assert sha256(bytes.fromhex(record_of(anna)["secret"])).hexdigest() == seal
    assert "Niemand hat mitgemischt" in bernd.do("siegel")


def test_even_without_a_share_the_seal_is_not_the_key(mud):
    anna, _ = mud.deal(2)
    seal = bytes.fromhex(anna.state["seal"])
    anna.do("aufgeben")
    verify.check(record := record_of(anna))
    deck = record["shuffles"][0]
    assert record["shares"] == ["niemand"] and shuffled(seal, 0, deck["before"]) != deck["after"]


def test_shares_are_limited_and_are_speech(mud):
    anna, bernd = mud.seat(2)
    bernd.do("mische eins")
    anna.do(*(f"mische w{n}" for n in range(9)))
    assert re.findall(r"\w+: \w+", bernd.do("siegel").partition("Mitgemischt:")[2])[:-1] == [
        "Bernd: eins",
        *(f"Anna: w{n}" for n in range(9 - sealing.SHARES_EACH, 9)),
    ]
    assert "40 Zeichen" in anna.do("mische " + "x" * 41)
    assert "w8" not in bernd.do("ignoriere anna", "siegel")
    assert "Nimm erst Platz" in mud.login("Olga").do("mische")
    mud.with_role("Dieter", "admin").do("stumm anna")
    assert "frech" not in anna.do("mische frech", "siegel")
    anna.do("aufgeben")
    assert "Anna:" not in bernd.do("siegel")


def test_a_page_adds_one_share_quietly(mud):
    (anna,) = mud.seat(1)
    page = mud.browser(modules=("Una 1", "Page 1"))
    page.do("gast", "zocke")
    anna.read()
    for share in (["x"], "Du Esel", "ab" * 99, "ab" * 12, "cd" * 12):
        page.send("Page.Share", share)
    assert anna.read() == ""
    anna.do("austeilen", "aufgeben")
    assert record_of(anna)["shares"] == ["ab" * 12]


def test_a_move_and_its_entry_are_stored_together_or_not_at_all(table):
    anna, bernd = table("rot 5, gelb 1, gelb 2 | rot 1, rot 3", "rot 2")
    mud = anna.mud
    with locked(mud):
        anna.do("lege rot 5")
    for written in ("INSERT ON record_entries", "UPDATE ON documents"):
        mud.db.write(f"CREATE TRIGGER jam AFTER {written} BEGIN SELECT abs(1 << 63); END")
        assert "nichts speichern" in anna.do("lege rot 5")
        mud.db.write("DROP TRIGGER jam")
        assert cards_at(mud).discards == ["rot 2"] and "rote 5" not in bernd.do("verlauf")
    anna.do("lege rot 5", "aufgeben")
    verify.check(record := record_of(anna))
    assert kinds(record) == ["deal", "lay", "leave"]


def test_votes_stand_ins_and_handovers_are_recorded_and_chat_is_not(open_mud):
    mud = open_mud(world_with("timers = { turn = 20 }"))
    anna, bernd, clara = mud.deal(3)
    olga = mud.login("Olga")
    anna.do("sag Geheimwort", "abbrechen"), bernd.do("weiter")
    for client in (anna, bernd, clara):
        client.do("pause")
    clara.do("weiter", "weitergeben olga"), olga.do("zocke")
    bernd.drop()
    mud.wait(100)
    bernd = mud.login("Bernd")
    cancel([anna, bernd, olga])
    record = record_of(olga)
    verify.check(record)
    wanted = {"vote", "objection", "pause", "resume", "handover", "stand_in", "return", "timeout"}
    assert wanted <= set(kinds(record)) and "Geheimwort" not in json.dumps(record)
    text = clara.do("zeilen 0", "protokoll")
    for line in ("Anna möchte die Runde ohne Wertung abbrechen.", "Olga übernimmt die Karten."):
        assert line in text
    times = [event["at"] for event in record["events"]]
    assert times == sorted(times) and times[-1] == 100


def test_every_feint_is_in_the_history_as_it_looked(table, monkeypatch):
    monkeypatch.setattr(recording, "MOST_ASIDES", 2)
    anna, bernd, _ = table(FOR_FEINTS, "rot 2")
    anna.do(*[FEINT] * 5)
    assert bernd.do("verlauf").count("Anna legt eine rote 9 ab.") == 3
    anna.do("aufgeben"), bernd.do("aufgeben")
    assert anna.do("protokoll").count("Anna täuscht eine rote 9 vor.") == 3
    verify.check(record_of(anna))


def test_a_bots_feint_is_recorded_like_a_persons(mud, monkeypatch):
    monkeypatch.setattr(feints, "RATES", {"normal": 100})
    anna = mud.login("Anna")
    anna.do("zeilen 0", "bot", "bot", "austeilen")
    finish_with_bots([anna])
    verify.check(record := record_of(anna))
    assert anna.do("protokoll").count(" täuscht ") == kinds(record).count("feint") > 0


def test_the_history_has_as_many_lines_as_were_asked_for(mud, monkeypatch):
    anna, bernd = mud.deal(2)
    anna.do("zeilen 0", "breite 200")
    for _ in range(40):
        for client in (anna, bernd):
            client.do("ziehe", "passe")

    def lines(words):
        return anna.show(f"verlauf {words}").splitlines()

    whole = lines("alle")
    assert len(whole) > 60 and whole == lines("9" * 30)
    assert (lines(""), lines("50")) == (whole[-20:], whole[-50:])
    assert all("Wie viele" in anna.do(f"verlauf {words}") for words in ("0", "-1", "x", "1 2"))
    monkeypatch.setattr(look, "MOST_LINES", 30)
    assert "letzten 30" in lines("50")[0] and lines("alle")[1:] == whole[-30:]


def test_a_review_leads_into_the_replay_and_both_read_aloud(table):
    anna, bernd = table("rot 5, gelb 1 | rot 1, blau 3, blau 4", "rot 2", "grün 7, grün 8")
    anna.do("lege rot 5")
    anna.mud.wait(11)
    bernd.do("lege rot 1", "ertappe anna", "aufgeben")
    review = anna.do("grafik aus", "rückblick")
    assert "Du hast nicht rechtzeitig Una gerufen, und Bernd hat Dich ertappt." in review
    moment = anna.do(re.search(r"nachspielen 1 zug \d+", review)[0])
    assert "nach 11 Sekunden: Bernd ertappt Anna" in moment and "gelbe 1, grüne 7" in moment
    assert "Bernd gibt auf" in anna.do("weiter") and "ertappt" in anna.do("zurück")
    assert "nach 11 Sekunden: Bernd ertappt" in anna.do("protokoll")


def test_a_guest_who_registers_has_the_new_name_in_the_record(mud):
    guest = mud.guest()
    guest.do("zocke", "austeilen mit bots", "neu", "Olga", PASSWORD, PASSWORD)
    guest.do("aufgeben")
    assert record_of(guest)["players"] == ["Olga", "Bot-Berta"]


def test_records_expire_by_themselves(mud):
    anna, _ = mud.deal(2)
    anna.do("aufgeben")
    mud.clock.shift_wall(91 * 24 * 3600)
    assert "keine beendete Runde" in anna.do("nachspielen 1")
    mud.wait(3700)
    assert mud.db.query("SELECT 1 FROM records UNION SELECT 1 FROM record_packs") == []


def test_only_players_the_host_and_admins_see_a_finished_round(mud):
    host, bernd, clara, onlooker = party(mud, *NAMES[:4])
    host.do("aufgeben"), onlooker.do("aufgeben", "zusehen")
    bernd.do("zocke"), clara.do("zocke", "austeilen")
    admin = mud.with_role("Olga", "admin")
    unknown = onlooker.do("nachspielen 777")
    assert admin.do("nachspielen 1") == bernd.do("nachspielen 1") == unknown
    bernd.do("aufgeben")
    assert "nachspielen" not in onlooker.read()
    for verb in ("nachspielen", "protokoll", "rueckblick"):
        assert onlooker.do(f"{verb} 1") == unknown
    assert all("Ausgeteilt" in one.do("nachspielen 1") for one in (host, bernd, clara, admin))


def test_a_tournaments_rounds_are_sealed_and_open_to_its_host(mud):
    people = started(mud, 7, "1 1")
    table = next(t for t in (at_table(people, 0), at_table(people, 1)) if people[0] not in t)
    seal, number = table[0].state["seal"], table[0].state["round"]
    finish_round(table)
    verify.check(record := record_of(people[0], number))
    assert record["seal"] == seal


def test_a_deleted_name_leaves_the_record_and_a_guests_round_goes_with_the_guest(mud):
    anna, bernd = mud.seat(2)
    anna.do("mische", "austeilen")
    play_out([anna, bernd], Random(1))
    assert "nachspielen NUMMER" in anna.do("statistik")
    anna.do("aufgeben"), bernd.do("aufgeben")
    anna.do("konto loeschen", PASSWORD)
    assert mud.world.accounts.named("Anna") is None
    verify.check(record := record_of(bernd))
    assert "Anna" not in json.dumps(record) + bernd.do("nachspielen ende")
    guest = mud.guest()
    guest.do("zocke", "austeilen mit bots")
    finish_with_bots([guest])
    assert "Ausgeteilt" in guest.do("nachspielen")
    guest.do("ende")
    mud.wait(5)
    assert mud.db.query("SELECT number FROM records") == [(1,)]
