lower-maximum-prompt = **{ $who }** is wounded, and the lower maximum would { $dies ->
        [yes] kill them
       *[no] leave them no health
    }. Go on? To avoid that, cancel and heal them first.
lower-maximum-cancelled = Nothing changes for **{ $who }**.
lower-maximum-fell = { $dies ->
        [yes] 💀 **{ $who } dies:** the wounds exceed the new maximum.
       *[no] **{ $who }** has no health left: the wounds exceed the new maximum.
    }
