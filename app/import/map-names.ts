const MAP_SUFFIX = /(\.osm|\.osm\.xml|\.net\.xml|\.xml|\.osm\.pbf|\.pbf|\.osm\.bz2)(\.gz)?$/i;

/** Whether a file's name is that of a map, readable or not. Its format is told from its content. */
export const isMapName = (name: string): boolean => MAP_SUFFIX.test(name);

export const withoutMapSuffix = (name: string): string => name.replace(MAP_SUFFIX, '');
