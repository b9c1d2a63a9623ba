from tests.tables import Keyboard


def test_undo_gives_the_same_die_and_passage_again_and_counts_a_peek(delve):
    table = delve(real_dice=False).play("take jug", "wall")
    before, first = table.view, table.play("y").reply
    assert table.play("undo").view == {**before, "peeks": 1}
    assert (table.play("y").reply.events, table.reply.passages) == (first.events, first.passages)
    assert "Peeks: 1." in table.shows("retire")


def test_a_terminal_asks_before_a_peek_and_only_then(delve):
    table = delve(audience=Keyboard()).play("drop hat", "undo")
    assert len(table.hero()["gear"]) == 3
    assert "peek" in table.play("take owl").shows("undo") and table.reply.prompt == "(y/n) > "
    assert (table.play("n").view["haul"], table.view["peeks"]) == (25, 0)
    assert (table.play("undo", "y").view["haul"], table.view["peeks"]) == (0, 1)


def test_undo_takes_back_the_stand_ins_moves_too(delve):
    table = delve(stand_ins=2)
    before = table.view
    assert table.play("wait", "undo").view == before
    assert "nothing to undo" in table.refuses("undo")


def test_a_terminal_skips_the_pause_when_no_bonus_could_matter(delve):
    assert delve(real_dice=False).play("take jug", "winter").phase == "roll"
    table = delve("Ann,Bo", real_dice=False, audience=Keyboard()).play("take jug", "winter")
    assert table.last("contest").outcome == "evaded"
    assert table.play("undo", "y").phase == "power"
