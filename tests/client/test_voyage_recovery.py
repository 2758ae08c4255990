from tests.client.campaign_driver import install, to_chart
from tests.client.test_campaign import stored


def test_a_mission_that_goes_on_from_the_save_before_says_so(rig):
    rig.app.draw = rig.lay_out
    install()
    match = (voyage := stored()).begin(voyage.ahead[0], 1)
    voyage.save(match)
    voyage.path.with_suffix(".mission.json").write_text("{")
    to_chart(rig)
    rig.press(next(words for words in rig.words if words.startswith("Resume")))
    assert rig.says("goes on from the save before") and rig.table.match.seed == 1
