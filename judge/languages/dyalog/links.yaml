tio: [apl-dyalog, apl-dyalog-classic, apl-dyalog-extended]
ato: [dyalog_apl]
