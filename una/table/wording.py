"""The table's sentences for what happens to seats and rules, and for what may not."""

import re
from collections.abc import Sequence
from math import ceil

from mudlib import Decline, Noun, Refusal, capital, listing
from una import catalogue
from una.engine import Rules
from una.german.vocabulary import seat_range, seconds
from una.table import overview
from una.table.attendance import Attendance
from una.table.happenings import Act, Deed, Denied, No
from una.table.overview import ELSEWHERE, START
from una.table.record import Seat
from una.table.sitting import Sitting
from una.table.wording_rounds import plural
from una.table_times import LONGEST_PAUSE, MATCH_WAITS

_CHOICE = re.compile(r"\[(\w+)\|(\w+)]")

# What the doer reads, and what the others read. `[one|several]` agrees with `names`.
DEEDS = {
    Act.SAT_DOWN: (
        "Du setzt Dich an {table}. Gespielt wird {rules}. {welcome}",
        "{by} setzt sich an {table}. {waits}",
    ),
    Act.SPOILED_STAKES: (
        "Mit {whom} wird die nächste Runde zur Übungsrunde.",
        "Achtung: Mit {names} wird die nächste Runde zur Übungsrunde.",
    ),
    Act.STOOD_UP: ("Du stehst vom Tisch auf.", "{by} steht vom Tisch auf."),
    Act.WENT_AFK: (
        "Du setzt ab dem nächsten Austeilen aus. Dein Platz wartet {match_waits}. Zurück: zocke",
        "{by} setzt ab dem nächsten Austeilen aus.",
    ),
    Act.CAME_BACK: ("Du spielst wieder mit.", "{by} spielt wieder mit."),
    Act.FETCHED: (
        "Du holst {names} ({level}) an den Tisch. {next_step}",
        "{by} holt {names} ({level}) an den Tisch.",
    ),
    Act.DISMISSED: ("Du schickst {names} weg.", "{by} schickt {names} weg."),
    Act.KICKED: ("Du kickst {names}.", "{by} kickt {names}."),
    Act.SEAT_LAPSED: ("", "{names} ist nicht zurückgekommen; der Platz wird frei."),
    Act.BOTS_FOLLOWED: ("", "{names} [geht|gehen] auch."),
    Act.GAVE_WAY: ("", "Der Tisch ist voll, darum [steht|stehen] {names} auf."),
    Act.OFFERED: (
        "Du bietest {names} Deinen Platz an. Bis zur Antwort spielst Du weiter.",
        "{by} bietet Dir den Platz {at} an. Übernehmen: zocke",
    ),
    Act.TOOK_OVER: (
        "Du übernimmst die Karten von {names}.",
        "{by} übernimmt die Karten von {names}.",
    ),
    Act.ADMITTED: ("Du holst {names} in die Partie.", "{by} holt {names} in die Partie."),
    Act.SHUFFLED: ("Du mischst die Karten.", "{by} mischt die Karten."),
    Act.CUT: ("Du hebst vom Stapel ab.", "{by} hebt vom Stapel ab."),
    Act.CHOSE_RULES: (
        "Du wählst {rules}, für {seats} Leute. {practice}",
        "{by} wählt {rules}, für {seats} Leute. {practice}",
    ),
    Act.CHOSE_OPTIONS: (
        "Du schaltest {detail}. Gespielt wird {rules}. {practice}",
        "{by} schaltet {detail}. Gespielt wird {rules}. {practice}",
    ),
    Act.CHOSE_TEMPO: ("Du stellst das Tempo auf {tempo}.", "{by} stellt das Tempo auf {tempo}."),
    Act.CHOSE_TIME: (
        "Du stellst die Zeit für einen Zug auf {turn}.",
        "{by} stellt die Zeit für einen Zug auf {turn}.",
    ),
    Act.CHOSE_PARTNER: (
        "Du spielst jetzt mit {names}. {pairs}",
        "{by} spielt jetzt mit {names}. {pairs}",
    ),
    Act.ASKED_FOR_PAUSE: (
        "Du bittest um eine Pause. Zustimmen [muss|müssen] noch {names}.",
        "{by} bittet um eine Pause. Wer einverstanden ist, tippt: pause",
    ),
    Act.ASKED_TO_CANCEL: (
        "Du möchtest {cancelling}. Zustimmen [muss|müssen] noch {names}.",
        "{by} möchte {cancelling}. Wer einverstanden ist, tippt: abbrechen",
    ),
    Act.OBJECTED: ("Du möchtest weiterspielen.", "{by} möchte weiterspielen."),
    Act.VOTES_LAPSED: ("", "Nicht alle haben zugestimmt; es wird weitergespielt."),
    Act.PAUSED: ("", "Pause: Uhren und Bots warten höchstens {pause}. Weiter geht es mit: weiter"),
    Act.RESUMED: ("Du beendest die Pause.", "{by} beendet die Pause."),
    Act.PAUSE_RAN_OUT: ("", "Die Pause ist vorbei."),
    Act.MATCH_CANCELLED: ("", "Die Partie ist abgebrochen. Gespielt wird {rules}. {practice}"),
    Act.MATCH_WAITS: (
        "",
        "Die Partie wartet höchstens {match_waits}, dann ist sie kampflos entschieden.",
    ),
    Act.WALKOVER: ("", "{names} gewinnt die Partie kampflos."),
    Act.EVENING_LAPSED: ("", "Hier wird schon lange nicht mehr gespielt. Jetzt sind alle dran."),
}

# What a person reads whom the deed is about.
DONE_TO_YOU = {
    Act.KICKED: "{by} kickt Dich, weil Du untätig warst. Zurück an den Tisch: zocke",
    Act.SEAT_LAPSED: "Du hast so lange ausgesetzt, dass Dein Platz frei wird. Zurück: zocke",
    Act.GAVE_WAY: "Der Tisch ist voll, darum stehst Du auf. {elsewhere}",
    Act.TOOK_OVER: "{by} übernimmt Deine Karten.",
    Act.ADMITTED: "{by} holt Dich in die Partie.",
    Act.CHOSE_PARTNER: "{by} spielt jetzt mit Dir. {pairs}",
    Act.WALKOVER: "Du gewinnst die Partie kampflos.",
}

DENIALS = {
    No.NOT_SEATED: "Dafür musst Du am Tisch sitzen. Nimm erst Platz: zocke",
    No.ALREADY_SEATED: "Du sitzt schon {at}. {seated_hint}",
    No.ALREADY_AFK: "Du setzt schon aus. Zurück: zocke",
    No.FULL: "Der Tisch ist voll: Hier spielen höchstens {most} Leute. {elsewhere}",
    No.ACCOUNTS_ONLY: "Hier spielen nur Leute mit Konto, keine Gäste und keine Bots. {elsewhere}",
    No.NEEDS_ACCOUNT: "Hier spielen nur Leute mit Konto. Eines legst Du mit neu an. {elsewhere}",
    No.ROUND_RUNS: "Das geht nur zwischen den Runden. Mit stand siehst Du, wie es steht.",
    No.NO_ROUND: "Gerade läuft keine Runde.",
    No.NOT_IN_ROUND: "In einer laufenden Runde darf das nur, wer mitspielt.",
    No.NEWCOMER: "Hier [spielt|spielen] schon {names}. Austeilen, Bots holen und Regeln ändern "
    "kannst Du, sobald Du eine Runde mitgespielt hast. {elsewhere}",
    No.MATCH_RUNS: "Hier läuft eine Partie, in der Du nicht mitspielst. {elsewhere}",
    No.NOTHING_TO_CANCEL: "Gerade läuft weder eine Runde noch eine Partie.",
    No.LOCKED: "An diesem Tisch stehen die Regeln fest. Einen eigenen bekommst Du mit: eroeffne",
    No.MISSING: "Es [fehlt|fehlen] noch {names}. Warte, oder mach den Platz frei: kicke {first}",
    No.MATCH_WAITS: "Die Partie wartet noch auf {names}, höchstens {match_waits}. Früher endet sie "
    "mit: abbrechen",
    No.HEAD_COUNT: "{head_count}",
    No.TOO_MANY: "{rules} ist für {seats} Leute, aber Ihr seid {count}.",
    No.NO_PAIRS_YET: "Paare gibt es erst mit {seats} Leuten; Ihr seid {count}.",
    No.TEAMS_FIXED: "Während einer Partie bleiben die Teams, wie sie sind.",
    No.BOT_PLAYS: "{names} [spielt|spielen] gerade mit. Wegschicken geht nach der Runde.",
    No.BOT_KICKED: "Bots halten niemanden auf. Zwischen den Runden geht: bot weg",
    No.NOT_AWAITED: "Das Spiel wartet gerade nicht auf {names}.",
    No.NOT_IDLE: "{names} ist noch nicht lange genug untätig. Warte noch {wait}.",
    No.EXCUSED: "{names} setzt aus und hält niemanden auf. Der Platz wartet {match_waits}.",
    No.NO_CARDS_TO_GIVE: "Weitergeben kannst Du nur Karten einer laufenden Runde. Sonst: aufgeben",
    No.WAS_IN_ROUND: "{names} war in dieser Runde schon dabei. Such jemand anderen aus.",
    No.ALREADY_OFFERED: "{names} hat schon ein Angebot und kann es mit zocke annehmen.",
    No.ALREADY_VOTED: "Du bist schon dafür. Zustimmen [muss|müssen] noch {names}.",
    No.PAUSED: "Gerade ist Pause. Weiter geht es mit: weiter",
    No.NOT_PAUSED: "Gerade ist keine Pause.",
}


class Facts:
    """What the sentences may mention. Each is worked out only if one does."""

    elsewhere, match_waits, pause = ELSEWHERE, seconds(MATCH_WAITS), seconds(LONGEST_PAUSE)

    def __init__(
        self,
        name: Noun,
        sitting: Sitting,
        attendance: Attendance,
        by: Seat | None = None,
        about: Sequence[Seat] = (),
        detail: str = "",
        amount: float = 0,
        rules: Rules | None = None,
    ) -> None:
        self._rules = rules or sitting.next_rules
        self._sitting, self._attendance, self._by, self._about = sitting, attendance, by, about
        self.table, self.at, self.detail = name.accusative, name.at, detail
        self.by = "" if by is None else by.name
        self.names, self.count = listing(seat.name for seat in about), len(about)
        self.first, self.level = (about[0].name, about[0].bot) if about else ("", "")
        self.wait = seconds(ceil(amount))

    def __getitem__(self, name: str) -> object:
        return getattr(self, name)

    def fill(self, sentence: str) -> str:
        agreed = _CHOICE.sub(lambda choice: plural(self._about, choice[1], choice[2]), sentence)
        return agreed.format_map(self).strip()

    @property
    def rules(self) -> str:
        return catalogue.full_title(self._rules)

    @property
    def seats(self) -> str:
        return seat_range(self._rules)

    @property
    def most(self) -> int:
        return self._rules.seats[-1]

    @property
    def practice(self) -> str:
        return catalogue.why_practice(self._rules)

    @property
    def tempo(self) -> str:
        return overview.tempo_line(self._sitting, self._sitting.tempo)

    @property
    def turn(self) -> str:
        return seconds(self._sitting.seconds["turn"])

    @property
    def pairs(self) -> str:
        return overview.pairs_line(self._sitting)

    @property
    def cancelling(self) -> str:
        sitting, wish = self._sitting, self._sitting.state.wish
        if sitting.running is not None:
            return "die Runde ohne Wertung abbrechen"
        if wish is None:
            return "die Partie abbrechen"
        rules = catalogue.build(wish.rules, wish.options, sitting.config.cards)
        return f"die Partie abbrechen und {catalogue.full_title(rules)} spielen"

    @property
    def abandoned(self) -> str:
        """For someone who waits for a round that everyone has left; else empty."""
        if (due := self._attendance.given_up_at(self._sitting)) is None:
            return ""
        left = max(round(due - self._attendance.now()), 1)
        wait = seconds(left if left < 120 else round(left / 60) * 60)
        return (
            f"Von der laufenden Runde ist niemand verbunden. Kommt niemand zurück, endet sie in "
            f"{wait} ohne Wertung. {ELSEWHERE}"
        )

    @property
    def welcome(self) -> str:
        assert self._by is not None
        return self.abandoned or overview.next_step(self._sitting, self._by.id)

    @property
    def whom(self) -> str:
        return "Dir" if list(self._about) == [self._by] else self.names

    @property
    def waits(self) -> str:
        if self._by is None or not self._sitting.is_shut_out(self._by):
            return ""
        return f"In die Partie kommt {self.by} nur mit: einladen {self.by}"

    @property
    def seated_hint(self) -> str:
        if self._sitting.place_of(self._about[0].id) is not None:
            return "Mit stand siehst Du, wie es steht."
        return self.abandoned or overview.next_step(self._sitting, self._about[0].id)

    @property
    def next_step(self) -> str:
        sitting = self._sitting
        if sitting.running is not None:
            return f"{self.names} spielt ab der nächsten Runde mit."
        missing = self._rules.seats[0] - len(sitting.next_players())
        if missing <= 0:
            return START
        return "Eine Person fehlt noch." if missing == 1 else f"Es fehlen noch {missing} Leute."

    @property
    def head_count(self) -> str:
        sitting, rules = self._sitting, self._rules
        need, most = f"{catalogue.title(rules.name)} braucht {self.seats}", self.most
        if sitting.config.position is not None:
            most = len(sitting.config.position["hands"])
            need = f"die aufgebaute Stellung braucht genau {most}"
        have = f"Ihr seid {self.count}"
        if self.count == 1:
            have = "Du sitzt allein hier" if len(sitting.state.seats) == 1 else "nur Du bist bereit"
        advice = overview.find_players(sitting) if self.count < most else ""
        return f"{capital(need)} Leute, aber {have}. {advice}"


def of_deed(
    name: Noun, sitting: Sitting, attendance: Attendance, deed: Deed
) -> tuple[str, dict[int, str]]:
    """The sentence for all, and by person those that say Du."""
    facts = Facts(name, sitting, attendance, deed.by, deed.about, deed.detail)
    own, others = DEEDS[deed.act]
    personal = {deed.by.id: facts.fill(own)} if deed.by and own else {}
    if deed.act in DONE_TO_YOU:
        personal |= {seat.id: facts.fill(DONE_TO_YOU[deed.act]) for seat in deed.about}
    return facts.fill(others), personal


def of_denial(name: Noun, sitting: Sitting, attendance: Attendance, denied: Denied) -> Exception:
    facts = Facts(
        name, sitting, attendance, about=denied.about, amount=denied.amount, rules=denied.rules
    )
    # Another table in the room may be the one that was meant.
    kind = Decline if denied.reason is No.NOT_SEATED else Refusal
    return kind(facts.fill(DENIALS[denied.reason]))
