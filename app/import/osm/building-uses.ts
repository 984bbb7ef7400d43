// What a building is for, where its tags tell. `building=yes` alone does not.
import type { Use } from '../../scene/types';
import type { Tags } from './elements';

const oneOf = (words: string) => new RegExp(`^(${words.replaceAll(' ', '|')})$`);
const ANY = /^(?!(no|vacant)$)./;

/** The first that fits counts. Flats with a shop below are still a home. */
const RULES: [key: string, values: RegExp, Use][] = [
  ['building', oneOf('apartments residential dormitory'), 'home'],
  ['shop', ANY, 'shop'],
  ['amenity', oneOf('marketplace pharmacy bank post_office fuel fast_food'), 'shop'],
  [
    'amenity',
    oneOf('restaurant cafe pub bar cinema theatre library arts_centre community_centre place_of_worship nightclub'),
    'leisure',
  ],
  [
    'amenity',
    oneOf('school kindergarten college university hospital clinic doctors townhall police fire_station courthouse'),
    'work',
  ],
  ['tourism', oneOf('museum gallery'), 'leisure'],
  ['leisure', ANY, 'leisure'],
  ['office', ANY, 'work'],
  ['craft', ANY, 'work'],
  ['building', oneOf('house detached semidetached_house terrace bungalow farm'), 'home'],
  ['building', oneOf('retail supermarket kiosk'), 'shop'],
  [
    'building',
    oneOf(
      'office commercial industrial warehouse school kindergarten college university hospital hotel government civic public',
    ),
    'work',
  ],
  [
    'building',
    oneOf('church cathedral chapel mosque synagogue temple museum stadium sports_hall sports_centre pavilion'),
    'leisure',
  ],
];

export const taggedUse = (tags: Tags): Use | undefined =>
  RULES.find(([key, values]) => values.test(tags[key] ?? ''))?.[2];
