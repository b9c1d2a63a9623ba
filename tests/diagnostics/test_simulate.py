import pytest

from tests.cli.test_commands import replies, run


@pytest.mark.slow
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_the_perilous_rules_meet_their_marks(seats):
    [result] = replies(
        "simulate", "--rules", "perilous", "--games", "150", "--stand-ins", str(seats)
    )
    [figures] = result["tables"]
    assert 0.25 <= figures["games_with_a_knock_out"] <= 0.5
    assert figures["lead_power"]["starting spell, EP 5"] < 0.4
    assert figures["turns_into_known_rooms"] < 0.25 and figures["stuck"] == 0


@pytest.mark.parametrize(
    ("game", "figure", "counted"),
    [
        ("delve", "contests", lambda e: e["type"] == "contest"),
        ("cards", "deaths", lambda e: e["type"] == "character_died"),
    ],
)
def test_the_figures_are_those_of_real_games(game, figure, counted):
    [result] = replies("simulate", game, "--games", "2", "--stand-ins", "3", "--seed", "s")
    games = [replies("play", game, "--auto", "--stand-ins", "3", "--seed", f"s{n}") for n in "01"]
    events = [event for played in games for reply in played for event in reply["events"]]
    assert result["tables"][0][figure] == sum(map(counted, events)) / 2


def test_the_report_has_tables_and_charts():
    assert (
        "Plans that work" in (text := run("simulate", "cards", "--games", "3").stdout)
        and "\u2588" in text
    )
