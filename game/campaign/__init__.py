"""Runs a campaign: a chart of missions, and a fleet that lasts from one to the next.

A `Campaign` is what its TOML file says. A `Voyage` is one player's way through it.
"""

from game.campaign.chart import Campaign, Stop, begun, find, is_campaign, read, shipped
from game.campaign.port import Deal, Trade
from game.campaign.voyage import Report, Voyage, VoyageError

__all__ = [
    "Campaign", "Deal", "Report", "Stop", "Trade", "Voyage", "VoyageError", "begun", "find",
    "is_campaign", "read", "shipped",
]  # fmt: skip
