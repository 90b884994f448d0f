"""Each bundled rule set, as the brute-force listing knows it."""

from dataclasses import replace

from games.brute_force import Rulebook

KRYP = {"duty": "card", "take_all": True, "forced_sweep": True}
SWEDISH = Rulebook(ace_in_hand=(1, 14), ace_on_table=(1, 14), lillan_and_storan=False, duty="none")
BYGG = Rulebook(duty="none", builds=True)
MULLE = Rulebook(
    duty="card",
    take_all=True,
    builds=True,
    group_size=2,
    lowering=True,
    change_own=False,
    twins=True,
    high_cards_need_pile=True,
)
BOOKS = {
    "kasino": Rulebook(),
    "swedish": SWEDISH,
    "overspader": SWEDISH,
    "finnish": Rulebook(duty="none"),
    "krypkasino": Rulebook(**KRYP),
    "krypkasino-two-decks": Rulebook(lillan_and_storan=False, **KRYP),
    "byggkasino": BYGG,
    "mulle": MULLE,
    "kryp-mulle": replace(MULLE, **KRYP),
    "children": Rulebook(ace_in_hand=(1,), lillan_and_storan=False, duty="none"),
    "pairs": Rulebook(),
    "traditional-count": BYGG,
}
