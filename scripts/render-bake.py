# Renders one frame of a baked file: blender -b -P scripts/render-bake.py -- FILE.glb PICTURE.jpg SECONDS X Z METRES
# The camera looks at the scene's point (X, 0, Z) from that many metres away.
# The manual's picture is the Living Town sample with 12 -50 -25 110.
import sys

import bpy
import numpy
from mathutils import Vector

# Blender 3.4's glTF importer uses a name that newer versions of numpy have dropped.
numpy.bool = bool

source, picture, *numbers = sys.argv[sys.argv.index("--") + 1 :]
seconds, x, z, metres = map(float, numbers)
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=source)
scene = bpy.context.scene
scene.frame_set(round(seconds * scene.render.fps))


def aimed(thing, away):
    thing.location = Vector((x, -z, 0)) + away
    thing.rotation_euler = away.to_track_quat("Z", "Y").to_euler()
    scene.collection.objects.link(thing)
    return thing


scene.camera = aimed(bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera")), Vector((0.4, -0.7, 0.6)) * metres)
scene.camera.data.clip_start, scene.camera.data.clip_end = metres / 10, metres * 20
aimed(bpy.data.objects.new("Sun", bpy.data.lights.new("Sun", "SUN")), Vector((-0.48, -0.36, 0.8))).data.energy = 2
scene.world = bpy.data.worlds.new("Sky")
scene.world.color = (0.5, 0.55, 0.62)
scene.view_settings.view_transform = "Standard"
scene.eevee.taa_render_samples = 4
scene.render.resolution_x, scene.render.resolution_y = 1280, 720
scene.render.image_settings.file_format = "JPEG"
scene.render.filepath = picture
bpy.ops.render.render(write_still=True)
