"""The rules of the sea, for any game that has these ships.

A game extends `Sea` with its own fields, begins each turn with `orders.begin_turn`, offers
`orders.legal`, and passes what is chosen to `orders.obey`. Who wins is its own business.
"""
