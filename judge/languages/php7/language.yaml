title: PHP 7
based_on: php
version_of: php
year: 2019
heading: 'php( ?([>≥≤]=? ?|<= ?)?v?7(\.\w+)*\+?| ?< ?v?8[\d.]*| ?[>≥]=? ?v?[45][\d.]*| ?v?[45][\d.]*\+)?( (function|program))?'
stands_in_for: 'php ?((<=?|≤)? ?v?[3-5](\.\w+)*|< ?v?7[\d.]*)( (function|program))?'
notes: As PHP. conda-forge's build lacks the GMP, BCMath, mbstring and calendar extensions.
extensions: [php7, php]
program: ["{environment}/bin/php", php7.4, php74]
tested_with: "7.4"
packages: {conda: [php=7.4]}
