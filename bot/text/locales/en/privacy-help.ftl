help-title-privacy = Secrets and privacy
help-privacy =
    Play in a private thread, or in a channel that is closed to some of the group, stays there: its entries, NPCs, fights and maps show only to those who may view it.
    {""}**The GM:** prepare NPCs, maps and tables in a private thread, or in a closed channel added with `/campaign link`. Players learn of an NPC when it appears in their channel.
    {""}`/privacy show` — what I store about you
    {""}`/privacy forget` — have it removed
