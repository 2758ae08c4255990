"""Holds the real-time sailing and gunnery that Broadside and the career share.

A `Battle` (`state.py`) is plain immutable data, which a game keeps inside its own state:

    mine = Ship.launch(0, team=0, design=DESIGNS[Kind.SLOOP], x=0, y=0, heading=900)
    hers = Ship.launch(1, team=1, design=DESIGNS[Kind.FLUYT], x=8 * SQUARE, y=0, heading=0)
    hers = replace(hers, hull=hers.hull // 2, powder=40, captain=Captain(intent=Intent.FLEE))
    battle = Battle(ships=(mine, hers), wind=Wind(0), escape=14 * SQUARE, nightfall=5400)
    while not battle.outcome:
        battle, events = step(battle, {0: order}, chance)

A ship carries her own numbers in her `Design`, so skills and fittings are changes to that. One with
a `Captain` is steered by the rules; `captain.command` gives a bot the same steering. At the end,
each ship's `fate`, `hull`, `sails`, `crew`, `powder` and `gold` say how she came out of it.

`geometry.py` gives the units. The queries for a screen are in `sailing.py` (`point_of_sail`),
`gunnery.py` (`reach`, `bears`, `aim_point`), `boarding.py` (`within_grapple`, `may_cut`) and
`damage.py` (`hopeless`). A game whose log holds orders should set `Rules.real_time`.
"""
