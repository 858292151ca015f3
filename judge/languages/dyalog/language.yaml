title: Dyalog APL
heading: '(dyalog( apl)?|apl ?\(?dyalog( apl)?)( \(?(unicode|classic|extended))?( v?[\d.]+)?\)?( v?[\d.]+)?'
notes: Counted, and run only by its [stand-in](#stand-ins). A heading must name Dyalog, since other APLs have other encodings.
extensions: [dyalog]
code_page: dyalog
