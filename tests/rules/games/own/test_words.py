"""Words, named rules, reading dice and the plain keys. Ann and the Orc start with Might 3 and 13 hp."""

import pytest

from rules.core.character import Condition
from rules.core.maps.battle_map import BattleMap, Position, Terrain, Tiling
from rules.engine.conditions import apply_condition
from rules.engine.inventory.actions import USE, bag_order
from rules.engine.perform import perform
from rules.games.own.game import OwnGame
from rules.registry import check_game
from rules.sheets.reading import read_sheets
from tests.support.bench import Bench
from tests.support.own import bench, refusal_of, source

WORDS = {
    "words": "{type: [cut, fire], location: {head: Head, body: {en: Body, ru: Тело}}}",
    "stats": "{might: 3, mail: {per: location}, calling: {of: type, default: cut}, ticks: {per: stats}}",
    "weapon": "{damage: 1d6+1, type: {of: type, default: cut}, skill: {of: stats, default: might}}",
}
ARMOURED = "{stats: {mail: {general: 1, head: 4}}}"


def hit(table, faces=None, actor="Ann", target="Orc", **fields):
    table.do("attack", "hit", faces, actor=actor, target=target, **fields)
    return table


def hp(table, who="Orc"):
    return table[who].state.pools["hp"]


def crowd(steps, **keys):
    cast = {"Ann": {}, "Bob": {}, **{f"Orc{number}": {"npc": True} for number in (1, 2, 3)}}
    return Bench(OwnGame(source(steps, rules="{cut: [{hurt: 1}]}", **keys)), cast)


def place(table, terrain=None, **columns):
    table.scene.maps[1] = BattleMap(columns=20, rows=3, grid=Tiling.SQUARE, terrain=terrain or {})
    for name, column in columns.items():
        table.scene.positions[table.ids[name]] = Position(map=1, column=column, row=0)


@pytest.mark.parametrize(
    ("steps", "aim", "lost"),
    [
        ("[{hurt: 'target.mail[location]'}]", None, 1),
        ("[{hurt: 'target.mail[location]'}]", "head", 4),
        ("[{hurt: 'target.mail[body] + target.mail.head + target.mail'}]", None, 6),
        ("[{hurt: 'actor[weapon.skill]'}]", None, 3),
        ("[{hurt: 2 if weapon.type == cut and actor.calling != fire else 1}]", None, 2),
        ("[{roll: {fire: 5}}, {let: {type: fire}}, {hurt: (type == fire) + fire}]", None, 6),
        ("[{let: {location: location or body}}, {hurt: \"1 + (location == 'body')\"}]", None, 2),
        ("[{if: not location, then: [{hurt: 1}]}, {hurt: 2 * (location == general)}]", None, 3),
        ("[{match: location, cases: {body: [{hurt: 1}], head: [{hurt: 2}], else: [{hurt: 3}]}}]", "head", 2),
        ("[{match: location, cases: {else: [{hurt: 3}], head: [{hurt: 2}]}}]", "body", 3),
        ("[{match: actor.might, cases: {'<1': [], 1-2: [], 3+: [{hurt: 5}]}}]", None, 5),
        ("[{match: actor.might, cases: {4: [{hurt: 5}]}}]", None, 0),
    ],
)
def test_a_word_is_a_value(steps, aim, lost):
    assert hp(hit(bench(steps, orc=ARMOURED, **WORDS), location=aim)) == 13 - lost


def test_a_word_is_said_by_its_name_and_can_be_set():
    table = bench("[{say: '{location}'}, {set: {actor.calling: fire}}]", **WORDS)
    assert "Тело" in hit(table, location="body").post("ru")
    assert table["Ann"].stats["calling"] == "fire"


def test_a_check_knows_its_stat():
    table = bench(check="[{change: {'actor.ticks[stat]': 1, 'actor[stat]': 2}}]", **WORDS)
    table.do("roll", "check", actor="Ann", check="might")
    assert (table["Ann"].stats["ticks"], table["Ann"].stats["might"]) == ({"general": 0, "might": 1}, 5)


def test_a_pool_for_each_word_has_limits_for_each():
    pools = "{hp: 9, limb: {per: location, max: 5 + mail}}"
    table = bench(
        "[{change: {'target.limb[head]': -2, target.limb: -1}}]", orc=ARMOURED, pools=pools, **WORDS
    )
    assert hit(table)["Orc"].state.pools["limb"] == {"general": 5, "head": 6, "body": 5}


def test_a_sheet_gives_words_by_their_names():
    game = OwnGame(source(features="{brute: {name: Громила}}", **WORDS))
    text = "name: Ann\ncalling: fire\nmail: {прочее: 2, Тело: 3}\nособенности: [громила]"
    [sheet] = read_sheets(game, text.encode(), {})
    assert sheet.character.stats["mail"] == {"general": 2, "body": 3}
    assert (sheet.character.stats["calling"], sheet.character.features) == ("fire", ("brute",))


@pytest.mark.parametrize(
    ("steps", "keys", "said"),
    [
        ("[{hurt: weapon.type}]", {}, "mixes words and numbers"),
        ("[{hurt: fire + 1}]", {}, "mixes words and numbers"),
        ("[{if: location == 1, then: []}]", {}, "mixes words and numbers"),
        ("[{if: location > head, then: []}]", {}, "mixes words and numbers"),
        ("[{let: {x: cut if modifier else 1}}]", {}, "mixes words and numbers"),
        ("[{let: {x: cut}}, {do: a}]", {"rules": "{a: [{hurt: x}]}"}, "mixes words and numbers"),
        ("[{ask: x, choices: [a, b]}, {if: x, then: []}]", {}, "mixes words and numbers"),
        ("[{roll: {x: '1d{location}'}}]", {}, "mixes words and numbers"),
        ("[{hurt: 'target.mail[2]'}]", {}, "mixes words and numbers"),
        ("[{match: location, cases: {3: []}}]", {}, "mixes words and numbers"),
        ("[{let: {type: frost}}]", {}, "no word “frost”"),
        ("[{hurt: 'target.mail[fire]'}]", {}, "no word “fire”"),
        ("[{hurt: 'target.might[head]'}]", {}, "is one number"),
        ("[{change: {target.calling: 1}}]", {}, "Use `set`"),
        ("[{hurt: highest(modifier)}]", {}, "an earlier roll"),
        ("[{reroll: {name: x}}]", {}, "no roll “x”"),
        ("[{do: a}]", {}, "no rule “a”"),
        ("[{do: a}]", {"rules": "{a: [{do: b}], b: [{if: 1, then: [{do: a}]}]}"}, "calls itself"),
        ("[]", {"rules": "{a: [{hurt: 1}]}", "damage": "[{do: a}]"}, "`hurt` is not allowed"),
        ("[{ask: x}]", {}, "either `choices`"),
        ("[{ask: x, default: c, choices: [a, b]}]", {}, "“c” is not one of the `choices`"),
        ("[]", {"when": "{dawn: []}"}, "every 1h"),
        ("[]", {"shared": "{heat: might}"}, "plain numbers"),
        ("[]", {"catalogue": "{things: [{name: Vest, worn: {mial: 1}}]}"}, "Did you mean “mail”"),
    ],
)
def test_a_misused_key_is_refused_when_the_file_is_read(steps, keys, said):
    refusal = refusal_of(lambda: OwnGame(source(steps, **WORDS, **keys)))
    assert said in refusal
    assert "Line" in refusal


def test_a_files_own_names_win_over_new_ones():
    steps = "[{if: 0, then: [{let: {might: 1, cover: 1}}]}, {let: {stat: 2, count: 1}}, {hurt: %s}]"
    table = bench(steps % "might + cover + stat + count + actor.tests", derived="{guard: 1, tests: 4}")
    place(table, {Terrain.COVER: {"B1": 5}}, Ann=0, Orc=1)
    assert hp(hit(table)) == 6


def test_a_rule_shares_names_and_stop_ends_only_it():
    table = bench("[{let: {a: 2}}, {do: r}, {hurt: b}]", rules="{r: [{let: {b: a + 1}}, stop, {hurt: 9}]}")
    assert hp(hit(table)) == 10


def test_a_swap_exchanges_the_people_and_the_weapon():
    orc = "{weapons: [{name: Club, values: {bonus: 4}}]}"
    table = hit(bench("[{do: r, swap: true}, {do: r}]", rules="{r: [{hurt: 1 + weapon.bonus}]}", orc=orc))
    assert (hp(table, "Ann"), hp(table)) == (8, 12)


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("times: 3", 10),
        ("times: -1", 13),
        ("until: target.hp < 9", 8),
        ("until: 1", 12),
        ("times: 2, until: 0", 11),
    ],
)
def test_a_rule_repeats(keys, left):
    assert hp(hit(bench(f"[{{do: cut, {keys}}}]", rules="{cut: [{hurt: 1}]}"))) == left


def test_an_endless_rule_meets_the_limit_of_steps():
    table = bench("[{do: idle, until: 0}]", rules="{idle: []}")
    assert "more than 2000 steps" in refusal_of(lambda: hit(table), table.system)


@pytest.mark.parametrize(
    ("keys", "setting", "hurt"),
    [
        ("each: enemies", "fight", {"Orc1", "Orc2"}),
        ("each: allies", "fight", {"Bob"}),
        ("each: party", "fight", {"Ann", "Bob"}),
        ("each: enemies", "map", {"Orc1", "Orc2", "Orc3"}),
        ("each: everyone, within: 1", "map", {"Ann", "Orc1", "Orc2"}),
        ("each: enemies, within: 1", None, {"Orc1"}),
    ],
)
def test_each_goes_through_the_fight_or_the_map_or_the_named_targets(keys, setting, hurt):
    table = crowd(f"[{{do: cut, {keys}}}]")
    if setting == "fight":
        table.fight("Ann", "Bob", "Orc1", "Orc2")
    elif setting == "map":
        place(table, Bob=0, Ann=1, Orc1=2, Orc2=3, Orc3=9)
    hit(table, target="Orc1")
    assert {name for name in table.ids if hp(table, name) < 13} == hurt


def test_with_nobody_about_there_are_no_enemies():
    table = crowd(None, act="{shout: [{do: cut, each: enemies}]}")
    table.do("act", "shout", actor="Ann")
    assert {hp(table, name) for name in table.ids} == {13}


def test_set_works_out_every_formula_first():
    table = hit(bench("[{set: {target.hp: 15, target.ammo: target.might, target.might: 5}}]"))
    assert table["Orc"].state.pools == {"hp": 15, "ammo": 3}


def test_the_actor_can_be_hurt():
    table = hit(bench("[{hurt: {who: actor, amount: 4}}]", damage="[{change: {target.hp: 1 - amount}}]"))
    assert (hp(table, "Ann"), hp(table)) == (10, 13)


@pytest.mark.parametrize(
    ("dice", "then", "formula", "faces", "value"),
    [
        ("4d6", "", "count(x >= 5)", [5, 1, 6, 2], 2),
        ("4d6kh2", "", "count(x) + lowest(x)", [5, 1, 6, 2], 7),
        ("3d6 + 9", "", "highest(x) + count(1 < x <= actor.might)", [3, 1, 4], 5),
        ("0d6", "", "1 + highest(x)", [], 1),
        ("1d4", "", "most(weapon.damage) + most(x) - most(2d4)", [1], 3),
        ("3d6", "{reroll: {name: x, lowest: 2}}, ", "x", [2, 5, 1, 3, 4], 12),
        ("3d6kh2", "{reroll: {name: x, highest: 1}}, ", "x", [2, 6, 3, 1], 5),
        ("2d6t5", "{reroll: x}, ", "x", [1, 1, 5, 6], 2),
        ("2d6", "{reroll: {name: x, lowest: 0}}, ", "x", [1, 2], 3),
    ],
)
def test_dice_are_read_and_rolled_again(dice, then, formula, faces, value):
    table = bench(f"[{{roll: {{x: {dice}}}}}, {then}{{hurt: '{formula}'}}]")
    assert hp(hit(table, {"x": faces})) == 13 - value


def test_a_dropped_weapon_is_not_used_until_it_is_picked_up():
    orc = "{weapons: [{name: Club, values: {bonus: 4}}]}"
    table = hit(bench("[{hurt: 1 + weapon.bonus}, {drop: target.weapon}]", orc=orc))
    assert "dropped “Club”" in refusal_of(
        lambda: hit(table, actor="Orc", target="Ann", weapon="Club"), table.system
    )
    assert hp(hit(table, actor="Orc", target="Ann"), "Ann") == 12
    table.do("act", "pick_up", actor="Orc")
    assert hp(hit(table, actor="Orc", target="Ann"), "Ann") == 7


def test_a_cost_above_a_turn_is_paid_over_several():
    table = bench(attack="{hit: {cost: 2 + weapon.bonus + might, steps: [{hurt: 1}]}}", actions=3)
    table.fight()
    assert hp(hit(table)) == 13
    table.done("Ann")
    table.done("Orc")
    assert (hp(table), table["Ann"].fighter.points) == (12, 1)


def test_a_range_covers_every_target_of_a_group():
    table = crowd(
        None, attack="{hit: {targets: many, range: actor.might, steps: [{do: cut, each: targets}]}}"
    )
    place(table, Ann=0, Orc1=2, Orc2=3, Orc3=4)
    assert "Orc3" in refusal_of(lambda: hit(table, target="Orc1", targets=(3, 5)), table.system)
    hit(table, target="Orc1", targets=(3, 4))
    assert [hp(table, f"Orc{number}") for number in (1, 2, 3)] == [12, 12, 13]


def test_actions_out_of_turn_and_for_the_gm():
    table = bench(act="{duck: {anytime: true, steps: [{hurt: 1}]}, doom: {gm: true, steps: [{hurt: 2}]}}")
    table.fight()
    table.do("act", "duck", actor="Orc")
    assert "Only a GM" in refusal_of(lambda: table.do("act", "doom", actor="Ann"), table.system)
    table.scene.by_gm = True
    table.do("act", "doom", actor="Orc")
    assert (hp(table), table.scene.overruled) == (10, [])


def test_steps_can_tell_people_apart_and_an_action_may_need_another():
    table = bench(
        act="{aid: {targets: other, steps: [{hurt: (actor.id != target.id) + 2 * actor.fighting}]}}"
    )
    assert "own target" in refusal_of(lambda: table.do("act", "aid", actor="Ann", target="Ann"))
    table.fight()
    table.do("act", "aid", actor="Ann", target="Orc")
    assert hp(table) == 10


def test_health_that_counts_up():
    table = bench("[{hurt: 8}]", pools="{hp: {max: 9, counts: up}}")
    assert hp(table) == 0
    assert hp(hit(table)) == 8
    assert "damage **8**" in table.post("en")
    assert table.system.health(table["Orc"], {}).counting_down().current == 1


def test_modifiers_may_be_formulas_and_name_tests():
    table = bench(
        "[{hurt: modifier + actor.guard + actor.brute}]",
        ann="{features: [brute], state: {conditions: [{id: weak}]}}",
        features="{brute: {modifiers: {might: 2, max_hp: might}}}",
        conditions="{weak: {modifiers: {tests: -might, guard: -ammo}}}",
    )
    assert table.sheet("Ann")["derived"] == {"hp": 18, "max_hp": 18, "guard": 13}
    assert hp(hit(table)) == 13 - (-5 + 13 + 1)


def test_a_condition_with_while_follows_its_formula_and_nothing_else():
    table = bench("[{change: {target.hp: modifier}}]", conditions="{hurt: {while: hp < max_hp}}")
    assert hit(table, modifier=-1)["Orc"].has("hurt")
    assert not hit(table, modifier=1)["Orc"].has("hurt")
    by_hand = lambda: table.run(lambda scene: apply_condition(scene, table["Orc"], Condition(id="hurt")))  # noqa: E731
    assert "exactly while" in refusal_of(by_hand, table.system)


def test_a_long_chain_of_derived_values_is_worked_out():
    chain = ", ".join(f"d{number}: d{number - 1} + 1" for number in range(1, 190))
    assert hp(hit(bench("[{hurt: actor.d189 - 190}]", derived=f"{{guard: 1, d0: might, {chain}}}"))) == 11


def test_a_pool_that_leads_back_to_itself_refuses_the_sheet():
    assert refusal_of(lambda: bench(pools="{hp: {max: 5, min: -max_hp}, max_hp: hp}"), OwnGame(source()))


def test_a_shared_pool_stays_within_its_limits():
    table = bench("[{change: {shared.heat: 4}}, {hurt: shared.heat}]", shared="{heat: {max: 6, start: 0}}")
    assert hp(hit(hit(table))) == 3


GEAR = """{things: [{name: Salve, id: salve, also: [Balm], use: [{change: {actor.hp: 2}}]},
  {name: Helm, worn: {mail: {head: 2}, max_hp: 1}}], kits: [{name: Guard, items: [Helm]}]}"""


def test_things_are_counted_moved_and_used():
    steps = "[{hurt: {who: actor, amount: 5}}, {change: {actor.items.salve: -1, target.items.salve: 2}}]"
    table = hit(bench(steps, ann="{items: [{name: balm, count: 3}]}", catalogue=GEAR, **WORDS))
    assert [(item.name, item.count) for name in ("Ann", "Orc") for item in table[name].items] == [
        ("balm", 2),
        ("Salve", 2),
    ]
    table.run(lambda scene: perform(scene, bag_order(USE, 1, "balm", 2)))
    assert (hp(table, "Ann"), table["Ann"].items) == (12, ())


def test_a_worn_thing_adds_to_one_word():
    examples = """[{name: x, actor: {items: [{name: Helm, worn: true}]}, round: 1,
      expect: {'actor.mail[head]': 2, 'actor.mail[body]': 0, actor.max_hp: 14}}]"""
    assert check_game(source(catalogue=GEAR, examples=examples, **WORDS))[1]


def test_cover_and_fire_on_the_map():
    table = bench("[{hurt: 5 - cover}]", fire="[{hurt: amount}]")
    place(table, {Terrain.COVER: {"B1": 2}, Terrain.FIRE: {"A1": 4}}, Ann=0, Orc=1)
    table.fight()
    hit(table).done("Ann")
    assert (hp(table), hp(table, "Ann")) == (10, 9)


def test_every_new_key_has_a_russian_spelling():
    text = """
игра: Яма
слова: {тип: [рубка, огонь], место: [голова]}
характеристики: {сила: 3, броня: {по: место}}
запасы: {раны: {макс: 20, счёт: вверх, бросается: да}}
здоровье: раны
общее: {шум: {макс: 9, начало: 0}}
оружие: {тип: {из: тип, обычно: рубка}}
особенности: {громила: {модификаторы: {сила: 2, проверки: 1}}}
состояния: {плох: {пока: раны > 3}, горит: {длится: 15м, по_истечении: [{ранить: 1}]}}
правила: {удар: [{ранить: {кто: цель, величина: герой.сила}}]}
когда: {отдых 8ч: [{задать: {герой.раны: 0}}], каждые 1ч: [], начало_хода: []}
каталог: {вещи: [{название: Мазь, код: мазь, надето: {сила: 1}, применение: [{изменить: {герой.раны: -1}}]}]}
создание: {очки: 5, характеристики: [сила]}
атака:
  бить:
    цели: много
    дальность: 3
    шаги:
      - бросок: {к: 2d6}
      - перебросить: {название: к, младшие: 1}
      - спросить: защита
        кто: цель
        варианты: {терпеть: , ответить: {шаги: [{выполнить: удар, наоборот: да}]}}
      - выбор: сколько(к >= 5)
        случаи: {2: [{выполнить: удар, каждому: цели, раз: 2}], иначе: []}
      - изменить: {общее.шум: старший(к), герой.вещи.мазь: 1}
примеры:
  - название: Ответ
    атака: бить
    грани: {к: [1, 5, 6]}
    ответы: {защита: ответить}
    ожидается: {герой.раны: 3, цель.раны: 6, цель.плох: 1, общее.шум: 6, герой.вещи.мазь: 1}
"""
    report, passed = check_game(text)
    assert passed, report
