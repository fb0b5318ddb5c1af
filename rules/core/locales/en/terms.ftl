language-ru = Russian
language-en = English

switch-on = yes
    .also = true, 1, +
switch-off = no
    .also = false, 0, -

gender-male = male
    .also = m, he
gender-female = female
    .also = f, she
gender-neuter = neuter
    .also = it, they

location-head = head
location-eyes = eyes
location-body = body
    .also = torso
location-groin = groin
location-left_arm = left arm
location-right_arm = right arm
location-left_leg = left leg
location-right_leg = right leg
location-arm = arm
    .also = arms
location-leg = leg
    .also = legs

condition-dead = dead
    .also = death
condition-dying = dying
condition-unconscious = unconscious
condition-prone = prone
condition-stunned = stunned
    .also = stun
condition-blind = blind
    .also = blinded

defence-auto = auto
defence-ask = ask
defence-none = none
defence-dodge = dodge
defence-parry = parry

choice-proceed = Proceed
choice-cancel = Cancel
choice-dodge = Dodge
choice-parry = Parry
choice-none = No defence
choice-yes = Yes
choice-no = No

order-sides = by sides
order-initiative = by initiative

mode-normal = ordinary life
mode-travel = travel
mode-rest = rest

purpose-roll = roll
purpose-test = test
purpose-amount = amount
purpose-hit = hit
purpose-damage = damage
purpose-initiative = initiative

basis-written = as written
basis-reading = a reading of the text
basis-house = house ruling

field-system = system
    .also = game
field-name = name
field-npc = NPC
field-gender = gender
field-portrait = portrait
field-defence = defence
    .also = defense
field-state = state
field-derived = derived
field-conditions = conditions
field-id = id
field-rounds = rounds
field-seconds = seconds
field-value = value
field-location = location
field-applies_to = applies to
field-until = until
field-against = against
field-hp = health
field-attributes = attributes
field-skills = skills
field-weapons = weapons
    .also = weapon
field-armour = armour
    .also = armor

kind-character = character
kind-check = skill
kind-skill = skill
kind-attribute = attribute
kind-weapon = weapon
kind-move = move
kind-treatment = treatment
kind-act = action
kind-location = location
kind-damage = damage type
kind-condition = condition
kind-defence = defence
kind-choice = answer
kind-option = option
kind-setting = setting
kind-value = value
kind-switch = value
kind-purpose = die
kind-field = field
kind-gender = gender
kind-language = language
kind-system = game
kind-topic = topic
kind-creature = creature
kind-macro = macro
kind-order = turn order
kind-mode = mode
kind-entry = kind of entry

system-sonne = Sonne
system-duel = Duel
system-heresy = Dark Heresy
condition-disarmed = disarmed
field-drawn = drawn
field-fired = fired
field-jammed = jammed
field-hidden = hidden
