"""What is sent. A scene's steps follow each other, and leave the campaign fit for any other scene."""

from benchmarks.breadth.scenes import campaign, fights, maps, rolls, sheets, suggestions, things

SCENES = {
    name: steps
    for module in (rolls, fights, maps, sheets, things, campaign, suggestions)
    for name, steps in module.SCENES.items()
}
