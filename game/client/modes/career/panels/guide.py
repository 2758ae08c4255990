"""Holds the one-page guide, which tells only of the rules that are in play."""

from game.client.app.mode_spec import Topic
from game.client.modes.career.view.looks import icon
from game.rules.career.data.map import Options

_PARDON = Topic(
    icon("scroll"),
    "The pardon",
    "Give yourself up off any town by 31 December, with a bribe. The panel shows your chance. "
    "What you keep is what you retire on; if you are refused, you hang.",
)
_CONTRACTS = Topic(
    icon("scales"),
    "Contracts",
    "The card at the top of the panel always has work for you. Sign one, do it in time, and you "
    "are paid wherever you are.",
)
_PATROLS = Topic(
    icon("spyglass"),
    "Hunting",
    "Click a place on the chart to sail there, a link a day, and patrol. Large towns have the most "
    "merchants, and the most warships. Every roll is 1 to 100, and low is yes.",
)
_CONVOYS = Topic(
    icon("spyglass"),
    "Hunting",
    "Click a convoy or a rival on the chart to waylay it; the tavern knows of more. Or click a "
    "place, and patrol there. Every roll is 1 to 100, and low is yes.",
)
_HUNTER = Topic(
    icon("flag"),
    "The hunter",
    "Grow infamous, and a red sail follows you across the chart. Hide in a cove or Nassau, slip "
    "away, or beat him. He then comes back in a larger ship.",
)
_DICE = Topic(
    icon("cannon"),
    "A fight",
    "Shoot her sails so that she cannot run, her hull so that she strikes, or her crew. Then "
    "board. Every hit spoils the prize a little. With no crew left, you are captured.",
)
_HELM = Topic(
    icon("wheel"),
    "A fight",
    "Take the helm, turn your side to her, and fire: chain at sails, grape at men, round shot at "
    "the hull. Or close, and grapple. Any fight can be left to the dice.",
)
_ASHORE = (
    Topic(
        icon("gold"),
        "Nassau",
        "Send up to three prizes in, and sell them there. Hire, upgrade, and refit every 90 days. "
        "Pay the crew monthly. From September the navy may close the port for good.",
    ),
    Topic(
        icon("skull"),
        "Stash and haven",
        "Gold in a stash is never lost. A haven, built in a cove with 12 Lumber, mends your ship, "
        "grows rum and holds hostages, but must be manned and defended.",
    ),
    Topic(
        icon("treasure-map"),
        "Towns and treasure",
        "A town is rich, but learn its guns and garrison first. A treasure map names a cove: land "
        "there with a strong party, and choose your way in and out.",
    ),
)


def topics(options: Options) -> tuple[Topic, ...]:
    return (
        _PARDON,
        *[_CONTRACTS] * options.contracts,
        _CONVOYS if options.convoys else _PATROLS,
        _HELM if options.fights == "helm" else _DICE,
        *[_HUNTER] * options.hunter,
        *_ASHORE,
    )
