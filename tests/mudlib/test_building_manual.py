from tests import manual


def test_the_world_file_of_the_manual_is_played_as_it_stands(open_mud, tmp_path):
    manual.follow("building.md", tmp_path)
    mud = open_mud((tmp_path / "welt.toml").read_text())
    anna, bernd = mud.guest(), mud.guest()
    assert "Classic mit siebennull und stapeln=gleich" in anna.greeting
    anna.do("norden", "zocke")
    bernd.do("norden", "zocke", "austeilen")
    assert anna.state["hand"] == ["rot 5", "+4"]
