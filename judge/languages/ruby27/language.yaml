title: Ruby 2.7
based_on: ruby
version_of: ruby
year: 2019
heading: 'ruby( ?v?2(\.x|\.7(\.\w+)?)?| ?< ?v?3[.0]*| ?[>≥]=? ?v?[12][\d.]*| ?v?[12][\d.]*\+)?'
stands_in_for: 'ruby ?((<=?|≤) ?v?[12][\w.]*|v?(1|2\.[0-6])(\.\w+)*)'
extensions: [rb27, rb]
program: ["{environment}/bin/ruby", ruby2.7]
tested_with: "2.7"
packages: {conda: [ruby=2.7]}
