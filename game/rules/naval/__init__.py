"""Holds the rules of the sea, which Spanish Main and Empires of Sail share.

A game extends `Sea` with its own fields, begins each turn with `orders.begin_turn`, offers
`choices.legal`, and passes the chosen action to `orders.apply`. Each game decides who wins.
"""
