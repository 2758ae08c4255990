"""Shows a real-time battle of `game.rules.battle`, and lets people steer in it. It knows no mode.

A game extends `HelmScene` (`scene.py`), and says how a beat is played and what follows the last:

    class Fight(HelmScene):
        def play_beat(self, orders):  # by ship; give None once there is no beat left to play
            events = match.play(orders[0])
            return match.view(None).battle, events

        def finish(self):
            self.app.close(self)

    looks = [Look("Revenge", "black", "skull"), Look("Santa Ana", "convoy", "cross")]
    app.open(Fight(app, battle, looks, people=[0]))

That gives the picture, the sound, the controls, the boarding, the pause and the game-speed setting.
`status`, `prompt`, `menu` and `build_bar` can be overridden to say more. The setting for assisted
aim is a rule, so the game must set `Ship.assisted` from `Settings.assisted_aim` itself.
"""
