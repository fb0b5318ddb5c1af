sonne-creation-stronger = Stronger group of skills
sonne-creation-weaker = { $kind ->
        [combat] Weaker combat group
       *[other] Weaker peaceful group
    }
sonne-creation-gender = Gets on better with this sex
sonne-creation-numbers = { $points } AP · evasion { $evasion } · carries { $carry } lb · skill points a level: { $per_level }
sonne-creation-skills = Skills: { $skills }
sonne-creation-skill = { $tagged ->
        [yes] **★{ $skill } { $value }**
       *[no] { $skill } { $value }
    }
sonne-creation-level = Level { $level }. Perks to choose: **{ $perks }**.
