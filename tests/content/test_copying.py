import dataclasses

import pytest

from narrator.content.copying import replace
from narrator.games.delve.rules.heroes import Hero, Power


def test_a_copy_is_the_standard_librarys_and_keeps_no_cached_property():
    hero = Hero("Ann", 5, {}).given(Power("Gale", "Blows.", ep=3))
    assert hero.numbered
    bare = replace(hero, spells=())
    assert bare == dataclasses.replace(hero, spells=()) and bare.numbered == {} and hero.spells
    with pytest.raises(dataclasses.FrozenInstanceError):
        bare.hp = 1
