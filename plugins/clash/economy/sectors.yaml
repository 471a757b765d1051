# The five sectors of clash.economy.
#   tech            the field of research that raises its output
#   capital_weight  what capital earns of all that labour does not; sites earn the rest
#   first_workers   its share of the workers of a new square
#   city_sites      multiplies its sites in a city
#   depletes        whether working its sites hard uses them up
farm:       {tech: farming,  capital_weight: 0.25,  first_workers: 0.75}
resources:  {tech: mining,   capital_weight: 0.375, first_workers: 0.07, depletes: true}
production: {tech: crafts,   capital_weight: 0.875, first_workers: 0.09, city_sites: 10}
services:   {tech: commerce, capital_weight: 0.75,  first_workers: 0.09, city_sites: 10}
special:    {tech: mining,   capital_weight: 0.375, first_workers: 0,    depletes: true}
