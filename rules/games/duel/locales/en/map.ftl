duel-engaged = { $other } has declared a blow at { $who }, who can now get away only by fleeing: `/act flee`.
