kind-random-table = table
