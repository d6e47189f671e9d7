"""The verbs that bring friends to one table: opening a back room, inviting and following."""

from contextlib import suppress
from typing import Any

from mudlib import (
    BackRoom,
    BackRooms,
    Command,
    Decline,
    Player,
    Refusal,
    StorageError,
    fold,
    forms,
    move,
    speak,
    verb,
)
from una import catalogue
from una.table.back_room_invitations import Invitations, code_at
from una.table.base import MOST_WORDS, CardThing
from una.table.card_table import CardTable
from una.table.verbs_lobby import LobbyVerbs
from una.table.verbs_look import WatchVerbs

LAST_RULES = "una:back_room"
_SHOWN_OUT = (
    "Aus diesem Hinterzimmer bist Du hinausgewiesen worden. Ein eigenes gibt es mit: eroeffne"
)


def _table_in(room: BackRoom) -> "BackRoomVerbs":
    table = room.things[0]
    if not isinstance(table, BackRoomVerbs):
        raise Refusal("In diesem Hinterzimmer steht kein Kartentisch.")
    return table


def _go_to(player: Player, table: CardTable) -> None:
    room = table.room
    assert room is not None
    if isinstance(room, BackRoom):
        if room.bars(player):
            raise Refusal(_SHOWN_OUT)
        room.let_in(player)
    if player.room is not room:
        move(player, room, "folgt einer Einladung")


def _sit_down(player: Player, table: CardTable) -> None:
    engaged = player.engaged_with
    if engaged is not None and engaged is not table:
        if reason := player.held_back:
            raise Refusal(reason)
        if not isinstance(engaged, CardThing):
            raise Refusal(f"Du bist noch {engaged.name.at} beschäftigt.")
        engaged.give_up(player)
    table.sit_down(player)


def _person(player: Player, word: str) -> Player | None:
    return player.world.player_named(word) or player.world.player_named(f"gast-{word}")


def _destination(player: Player, typed: str) -> WatchVerbs:
    """The table that an invitation, a friend's name or a code leads to."""
    if (invitation := Invitations.of(player).find(player, typed)) is not None:
        return invitation.table
    if (friend := _person(player, typed)) is not None and friend is not player:
        # The same answer wherever they are, or it would tell of a closed room.
        if not isinstance(friend.room, BackRoom) or not friend.room.admits(player):
            raise Refusal(f"Von {friend.name} hast Du keine Einladung. Offene Tische: tische")
        return _table_in(friend.room)
    if not any(letter.isdigit() for letter in typed):
        raise Refusal(
            "So eine Einladung hast Du nicht. Ein Code besteht aus drei Wörtern und einer "
            "Zahl, etwa: folge apfel-tiger-mond-482"
        )
    if (room := BackRooms.of(player.world).find(player, typed)) is None:
        raise Refusal(
            "Zu diesem Code gibt es kein Hinterzimmer, oder nicht mehr. Frag noch einmal nach, "
            "oder mach selbst eins auf: eroeffne"
        )
    return _table_in(room)


def _wished_config(host: Player, name: str | None) -> dict[str, Any]:
    """Their last back room's rules. Another rule set begins without house rules."""
    last = host.recall(LAST_RULES) or {}
    if name is None:
        return dict(last)
    if last.get("rules") == name:
        with suppress(Refusal):
            catalogue.build(name, last["options"])
            return dict(last)
    return {**last, "rules": name, "options": []}


class BackRoomVerbs(WatchVerbs, LobbyVerbs):
    def state_extras(self, player: Player) -> dict[str, Any]:
        return {"code": code} if (code := code_at(self)) else {}

    def may_seek(self) -> bool:
        return not isinstance(self.room, BackRoom) or self.room.public

    def rules_chosen(self, player: Player) -> None:
        room = self.room
        if isinstance(room, BackRoom) and (host := self.world.player(room.host)) is not None:
            rules, options, tempo = self.choice
            # The choice itself has been stored and told; this is only a convenience.
            with suppress(StorageError):
                host.remember(LAST_RULES, {"rules": rules, "options": [*options], "tempo": tempo})

    @verb(
        *forms("eröffne"),
        usage="eroeffne [VARIANTE]",
        help="ein Hinterzimmer mit eigenem Tisch, für Dich und Deine Freunde",
        everywhere=True,
    )
    def open_back_room(self, command: Command) -> None:
        host, here = command.player, command.player.room
        fillers = ("ein", "einen", "tisch", "hinterzimmer")
        typed = " ".join(word for word in command.words[:MOST_WORDS] if word not in fillers)
        name = catalogue.named(typed) if typed else None
        if typed and name is None:
            raise Refusal(catalogue.unknown(typed))
        if isinstance(here, BackRoom) and here.host == host.id:
            _table_in(here)._reopen(here, host, name)
            return
        room = BackRooms.of(self.world).open(host, type(self), _wished_config(host, name))
        table = _table_in(room)
        table.rules_chosen(host)
        _sit_down(host, table)

    def _reopen(self, room: BackRoom, host: Player, name: str | None) -> None:
        """A second room would only strand the friends who have the first one's code."""
        host.tell("Das hier ist schon Dein Hinterzimmer.", *room.directions())
        if host.engaged_with is not self:
            _sit_down(host, self)
        if name not in (None, self.choice[0]):
            self.choose_rules(Command(host, "variante", name or ""))

    @verb(
        *forms("folge"),
        usage="folge CODE|NAME",
        help="in ein Hinterzimmer gehen, oder einer Einladung folgen; auch mit zusehen dahinter",
        everywhere=True,
    )
    def follow(self, command: Command) -> None:
        player, words = command.player, command.words[:MOST_WORDS]
        watches = bool(words) and words[-1] in ("zusehen", "zuschauen")
        table = _destination(player, " ".join(words[:-1] if watches else words))
        _go_to(player, table)
        if watches:
            table.watch(Command(player, "zusehen", f"am {table.id}"))
        else:
            _sit_down(player, table)

    @verb(*forms("einlade", "lade"), usage="einladen NAME", help="jemanden an diesen Tisch bitten")
    def invite(self, command: Command) -> None:
        host, room = command.player, command.player.room
        names = [word for word in self.addressed(command) if word != "ein"]
        guest = _person(host, names[0]) if names else None
        if guest is None or guest is host:
            raise Refusal(
                "Wen? Nenne den ganzen Namen von jemandem, der da ist. Die Liste zeigt: wer"
            )
        if guest.engaged_with is self:
            if not self.keeps_out(guest.id):
                raise Refusal(f"{guest.name} sitzt schon hier.")
            self.admit(host, guest)
            return
        if not isinstance(room, BackRoom):
            if not room.admits(guest):
                raise Refusal(f"{guest.name} darf diesen Raum nicht betreten.")
        elif room.bars(guest):
            if host.id != room.host:
                raise Refusal(f"{guest.name} wieder hereinlassen kann nur {room.host_name}.")
            room.let_in(guest)
        if guest.hears(host):
            self.admit(host, guest)
            Invitations.of(guest).add(host, guest, self)
        where = "im Hinterzimmer" if isinstance(room, BackRoom) else self.name.at
        what, accept = f"zu {catalogue.title(self.rules.name)} {where}", f"folge {host.name}"
        heard = f"{host.name} lädt Dich {what} ein. Platz nehmen: {accept}"
        speak(host, [guest], heard, f"Du lädst {guest.name} ein.", kind="invite", accept=accept)

    def _back_room(self, *, hosted_by: Player | None = None) -> BackRoom:
        room = self.room
        if not isinstance(room, BackRoom):
            raise Decline("Das geht nur in einem Hinterzimmer. Dein eigenes gibt es mit: eroeffne")
        if hosted_by is not None and hosted_by.id != room.host:
            raise Refusal(f"Das bestimmt hier {room.host_name}.")
        return room

    @verb("code", usage="code [neu]", help="im Hinterzimmer: Code und Link")
    def show_code(self, command: Command) -> None:
        player, words = command.player, command.words
        room = self._back_room(hosted_by=player if words == ["neu"] else None)
        if words == ["neu"]:
            BackRooms.of(self.world).renew_code(room)
            self.refresh()
            player.tell("Der alte Code gilt nicht mehr.")
            speak(player, room.players, f"{player.name} ändert den Code. Den neuen zeigt: code")
        player.tell(*room.directions())

    @verb(
        "öffentlich",
        usage="oeffentlich [aus]",
        help="im Hinterzimmer: die Tür für alle öffnen",
    )
    def open_door(self, command: Command) -> None:
        host, room = command.player, self._back_room(hosted_by=command.player)
        if command.words not in ([], ["an"], ["ein"], ["aus"]):
            raise Refusal("Tippe oeffentlich, oder oeffentlich aus.")
        public = command.words != ["aus"]
        if public == room.public:
            raise Refusal(f"Die Tür ist schon {'für alle offen' if public else 'zu'}.")
        room.set_public(public)
        if public:
            host.tell(
                "Die Tür steht jetzt allen offen, und tische zeigt den Weg. Leute ruft: suche"
            )
        else:
            host.tell("Die Tür ist zu. Neue Leute brauchen den Code oder eine Einladung.")
        deed = "öffnet die Tür für alle" if public else "schließt die Tür für Fremde"
        speak(host, room.players, f"{host.name} {deed}.")

    @verb(
        "rauswerfen",
        "hinauswerfen",
        usage="rauswerfen NAME",
        help="im Hinterzimmer: jemandem die Tür weisen",
    )
    def throw_out(self, command: Command) -> None:
        host, room = command.player, self._back_room(hosted_by=command.player)
        word = command.words[0] if command.words else ""
        visitor = room.visitor(word) or room.visitor(f"gast-{word}")
        if visitor is None or visitor[0] == host.id:
            if any(seat.bot and fold(seat.name) == word for seat in self.sitting.state.seats):
                raise Refusal("Bots schickst Du so fort: bot weg NAME")
            raise Refusal("Wen? Nenne den ganzen Namen von jemandem, der hier ist oder war.")
        unwanted, name = visitor
        if self.has_stake(unwanted):
            raise Refusal(
                f"{name} spielt in einer Runde mit, die zählt; so lässt sie sich nicht gewinnen. "
                f"Danach geht es. Bis dahin hilft: ignoriere {name}"
            )
        room.show_out(unwanted)
        host.tell(f"{name} kommt hier nicht mehr herein. Einen neuen Code gibt es mit: code neu")
