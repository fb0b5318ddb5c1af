# `level` is 3 unless given. Each line of `ranks` is that rank's total.
die_hard:
  level: 2
  needs: {herbalism: 40, endurance: 6}
  ranks:
    - [{quantity: defence_power, add: 20, when: [badly_hurt]}]
insider:
  level: 2
  needs: {charisma: 5, intelligence: 6}
  ranks:
    - [{quantity: charisma, add: 1, when: [respected]}, {quantity: speech, add: 10, when: [respected]}]
    - [{quantity: charisma, add: 2, when: [respected]}, {quantity: speech, add: 20, when: [respected]}]
awareness:
  needs: {perception: 5}
  ranks:
    - [{quantity: inspect_cost, becomes: 2}, {quantity: inspect_test, becomes: 0}]
strong_blows:
  needs: {strength: 6, agility: 6}
  ranks:
    - [{quantity: attack_power, add: 20, when: [melee]}]
    - [{quantity: attack_power, add: 40, when: [melee]}]
    - [{quantity: attack_power, add: 70, when: [melee]}]
caution:
  needs: {perception: 6}
  ranks:
    - [{quantity: defence_power, add: 25, when: [first_rounds]}]
comprehension:
  needs: {intelligence: 6}
  ranks:
    - [{quantity: book_doubling, add: 25}]
drunken_master:
  needs: {kung_fu: 60}
  ranks:
    - [{quantity: defence_power, add: 30, when: [drunk]}]
faster_healing:
  needs: {endurance: 6}
  ranks:
    - [{quantity: healing_rate, add: 2}]
    - [{quantity: healing_rate, add: 4}]
    - [{quantity: healing_rate, add: 6}]
quick_actions:
  needs: {perception: 6}
  ranks:
    - [{quantity: initiative, add: 2}]
    - [{quantity: initiative, add: 4}]
    - [{quantity: initiative, add: 6}]
gunner:
  needs: {big_guns: 40, agility: 6}
  ranks:
    - [{quantity: vehicle_penalty, becomes: 0}]
healer:
  needs: {perception: 7, agility: 6, intelligence: 5}
  ranks:
    - [{quantity: treatment, add_dice: 2d10}]
    - [{quantity: treatment, add_dice: 4d10}]
techie:
  needs: {perception: 7, agility: 5, intelligence: 6}
  ranks:
    - [{quantity: repair, add_dice: 2d10}]
    - [{quantity: repair, add_dice: 4d10}]
herbalist:
  needs: {intelligence: 6, perception: 6, herbalism: 40}
  ranks:
    - [{quantity: nutrition, add_dice: 2d10}]
    - [{quantity: nutrition, add_dice: 4d10}]
kama_sutra:
  needs: {endurance: 5, agility: 5}
  reminder: intimate
  ranks:
    - [{quantity: endurance, add: 2, when: [intimate]}]
racer:
  needs: {driving: 60, perception: 6, agility: 6}
  reminder: driving
night_vision:
  needs: {perception: 6}
  ranks:
    - [{quantity: darkness, percent: 50}]
quick_pockets:
  needs: {agility: 5}
  ranks:
    - [{quantity: backpack_cost, becomes: 2}]
smooth_talker:
  needs: {intelligence: 4}
  ranks:
    - [{quantity: intelligence, add: 1, when: [talking_to_npc]}]
    - [{quantity: intelligence, add: 2, when: [talking_to_npc]}]
    - [{quantity: intelligence, add: 3, when: [talking_to_npc]}]
nurse:
  needs: {herbalism: 75, medicine: 50, agility: 6}
  ranks:
    - [{quantity: revive_cost, becomes: 5}]
admin:
  needs: {mechanics: 75, science: 50, intelligence: 6}
  ranks:
    - [{quantity: restart_cost, becomes: 5}]
stonewall:
  needs: {strength: 6}
  ranks:
    - [{quantity: footing, add: 50}]
strong_back:
  needs: {strength: 6, endurance: 6}
  ranks:
    - [{quantity: carry, add: 50}]
    - [{quantity: carry, add: 100}]
toughness:
  needs: {endurance: 6, luck: 6}
  ranks:
    - [{quantity: defence_power, add: 10}]
    - [{quantity: defence_power, add: 20}]
    - [{quantity: defence_power, add: 30}]

killer:
  unlisted: true
  level: 1
  ranks:
    - [{quantity: crit_chance, add: 5}]
