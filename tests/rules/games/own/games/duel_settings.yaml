# A game file has no settings: its GM changes a rule. These replace rules of duel.yaml.
bonus_damage:
  multiplied:
    roll_damage: [{do: damage_dice}, {let: {harm: damage * (blow + 1) / 2}}]
  plain:
    roll_damage: [{do: damage_dice}, {let: {harm: damage}}]
advantage_limit:
  3:
    extra_dice: [{do: tens_die, times: "min(3, abs(edge))"}]
advantage_dice:
  whole:
    tens_die: [{roll: {hit: 1d100}}, {let: {other: hit}}, {do: keep_one}]
soak:
  flat:
    soak_roll: [{let: {soaked: target.endurance / 20}}]
hard_recovery:
  stepped:
    mending_dice:
      - roll: {amount: "{grade > 0}d{2 + 2 * grade}"}
      - let: {mended: amount + (0 if slow else 2)}
mixed_damage:
  blunt_first:
    mend:
      - let: {bruises: target.max_hp - target.hp - target.lethal_damage, slow: bruises == 0}
      - do: mending_dice
      - change: {target.hp: "mended if slow else min(mended, bruises)", target.lethal_damage: -mended * slow}
