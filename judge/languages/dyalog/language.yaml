title: Dyalog APL
heading: '(dyalog( apl)?|apl ?\(?dyalog( apl)?)( \(?(unicode|classic|extended))?( v?[\d.]+)?\)?( v?[\d.]+)?'
notes: Counted, but not run. A heading must name Dyalog, since other APLs have other encodings.
extensions: [dyalog]
code_page: dyalog
