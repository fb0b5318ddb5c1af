sonne-creation-stronger = Сильная группа навыков
sonne-creation-weaker = { $kind ->
        [combat] Слабая боевая группа
       *[other] Слабая мирная группа
    }
sonne-creation-gender = С каким полом ладит лучше
sonne-creation-numbers = { $points } ОД · уклонение { $evasion } · груз до { $carry } фнт · очков навыков за уровень: { $per_level }
sonne-creation-skills = Навыки: { $skills }
sonne-creation-skill = { $tagged ->
        [yes] **★{ $skill } { $value }**
       *[no] { $skill } { $value }
    }
sonne-creation-level = Уровень { $level }. Свободных умений: **{ $perks }**.
