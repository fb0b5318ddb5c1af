shop-secret-left-out = Secret, and so not on sale: { $things }. `/gm award` gives one to a player; to sell it, add its entry again without `secret`.
