from tests import manual


def test_the_world_file_of_the_manual_is_played_as_it_stands(open_mud, tmp_path):
    manual.follow("building.md", tmp_path)
    mud = open_mud((tmp_path / "welt.toml").read_text())
    anna, bernd = mud.guest(), mud.guest()
    assert "Classic mit Sieben-Null und Gleich-Stapeln" in anna.greeting
    anna.do("norden", "zocke")
    bernd.do("norden", "zocke", "austeilen")
    assert anna.state["hand"] == ["rot 5", "+4"]


def test_the_club_of_the_manual_is_the_same_from_the_file_and_in_the_game(open_mud, tmp_path):
    manual.follow("building.md", tmp_path)
    filed = open_mud((tmp_path / "club.toml").read_text())
    built = open_mud('start = "gasse"\n[rooms.gasse]\nname = "Die Gasse"')
    lines = manual.page("building.md").split("The same in the game:\n\n```\n")[1].split("```")[0]
    built.with_role("Clara", "builder").do(*lines.splitlines())
    worlds = [{key: r.spec.document() for key, r in m.world.rooms.items()} for m in (filed, built)]
    for world in worlds:
        for placed in world["club"]["objects"]:
            del placed["id"]
    assert worlds[0] == worlds[1]
    assert "Der Club" not in filed.guest().do("geheimtür")
    assert "Wer verliert, spült." in filed.login("Anna").do("geheimtür", "lies schild")
