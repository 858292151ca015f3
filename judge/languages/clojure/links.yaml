tio: [clojure]
