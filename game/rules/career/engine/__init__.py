"""This folder holds what every rule is built from: actions, the transition, odds and prices."""
