import { HAIRS, JOINTS, LIMB, LIMBS, SKINS, TOPS, TROUSERS, WEARS } from '../../../app/meshes/figure';
import { LAYER } from '../../../app/meshes/street-style';
import { glslColour, PIXEL_SIZE, viewHeight, worldMaterial } from '../shading/materials';

const palette = (name: string, colours: number[]) => /* glsl */ `
  vec3 ${name}(float choice) {
    vec3 colours[${colours.length}] = vec3[](${colours.map(glslColour).join()});
    return colours[int(choice) % ${colours.length}];
  }`;

/** The livery's r, g and b choose its clothes and looks, and a is how far its limbs have swung, with a half at rest. */
export const figureMaterial = worldMaterial(
  [
    'attribute vec4 livery;',
    PIXEL_SIZE,
    palette('top', TOPS),
    palette('trousers', TROUSERS),
    palette('skin', SKINS),
    palette('hair', HAIRS),
  ].join('\n'),
  /* glsl */ `
    int wears = int(tag) % ${LIMB};
    int limb = int(tag) / ${LIMB};
    vec3 choices = livery.rgb * 255.0 + 0.5;
    if (wears == ${WEARS.top}) tint.rgb = top(choices.r);
    if (wears == ${WEARS.trousers}) tint.rgb = trousers(choices.g);
    if (wears == ${WEARS.skin}) tint.rgb = skin(choices.b);
    if (wears == ${WEARS.hair}) tint.rgb = hair(choices.b);

    // Each arm swings with the other side's leg, and the body dips as the legs part.
    float swing = (livery.a * 255.0 - 128.0) / 127.0 * 0.6;
    float angle = limb == ${LIMBS.none} ? 0.0 : swing * sign(position.x) * (limb == ${LIMBS.leg} ? 1.0 : -0.9);
    float joint = limb == ${LIMBS.leg} ? ${JOINTS.hip} : ${JOINTS.shoulder};
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    local.yz = turn * (local.yz - vec2(joint, 0.0)) + vec2(joint - 0.35 * (1.0 - cos(swing)), 0.0);
    tint.rgb *= daylight(normalize(mat3(instanceMatrix) * vec3(normal.x, turn * normal.yz)));

    // From afar people are a little over life size, or a street would look empty.
    local.xyz *= clamp(7.0 * pixelSize(modelViewMatrix * instanceMatrix[3]), 1.0, 1.9);
    layer = ${LAYER.asphalt}.0;`,
  { uniforms: { viewHeight } },
);
