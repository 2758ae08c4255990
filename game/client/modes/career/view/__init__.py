"""This folder holds the stages on which a career is shown.

Each draws itself and animates events.
"""
