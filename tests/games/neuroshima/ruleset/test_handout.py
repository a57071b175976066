from tests.tables import started


def test_the_handout_has_the_rulings_in_force_and_fights_only_where_they_are_run():
    gm = started("neuroshima")
    plain = gm.tap("Table").tap("One-page handout").main
    assert "Two successes pass" in plain
    assert "Grandmaster" not in plain
    assert "Combined strike" not in plain
    gm.tap("Table").tap("Rulings").tap("Master and Grandmaster steps").tap("Fights have a tab")
    fuller = gm.tap("Table").tap("One-page handout").main
    assert "Grandmaster −24 201" in fuller
    assert "One action a turn" in fuller
    assert "Combined strike" not in fuller
    assert "tab of their own" not in fuller
    gm.tap("Table").tap("Rulings").tap("Simple fights")
    assert "Combined strike" in gm.tap("Table").tap("One-page handout").main
