;; Calls a Clojure function on each case. docs/drivers.md describes the protocol.
;; It is compiled at each start, so it keeps to cheap macros.
(ns judge.driver
  (:import (java.io BufferedReader FileDescriptor FileReader FileWriter)))

(def options (zipmap [:path :way :result :wanted :preferred :marker :limit] *command-line-args*))
(def limit (Long/parseLong (:limit options)))

;; Java has no public way to name an inherited descriptor.
(defn descriptor ^FileDescriptor [number]
  (let [made (FileDescriptor.)]
    (doto (.getDeclaredField FileDescriptor "fd") (.setAccessible true) (.setInt made (int number)))
    made))

(def replies (FileWriter. (descriptor 4)))

(defn parse [^java.util.StringTokenizer words]
  (let [tag (.nextToken words)
        word (when (not= tag "n") (.nextToken words))
        several (fn [one] (vec (repeatedly (Long/parseLong word) one)))]
    (case tag
      "n" nil
      "i" (read-string word)
      "f" (Double/parseDouble (get {"inf" "Infinity" "-inf" "-Infinity" "nan" "NaN"} word word))
      "b" (= word "1")
      "c" (char (Long/parseLong word))
      "s" (apply str (several #(String. (Character/toChars (Integer/parseInt (.nextToken words))))))
      "l" (several #(parse words))
      "m" (into {} (several #(vector (parse words) (parse words)))))))

(def too-large (Error.))

(defn encode [value]
  (let [line (StringBuilder.)
        put (fn [text] (when (> (.length (.append line (str text))) (long limit)) (throw too-large)))
        codes (fn [text] (seq (.toArray (.codePoints ^CharSequence text))))]
    ((fn write [value]
       (let [items (fn [values]
                     (put "[")
                     (reduce (fn [comma item] (put comma) (write item) ",") "" values)
                     (put "]"))
             tagged (fn [tag values] (put (str "{\"" tag "\":")) (items values) (put "}"))]
         (cond
           (nil? value) (put "null")
           (ratio? value) (tagged "ratio" [(numerator value) (denominator value)])
           (or (number? value) (boolean? value)) (put value)
           (or (string? value) (char? value) (symbol? value)) (tagged "codes" (codes (str value)))
           (map? value) (tagged "map" value)
           (set? value) (tagged "set" value)
           (seqable? value) (items (seq value))
           :else (tagged "other" [(if (fn? value) "<function>" (pr-str value)) true]))))
     value)
    (str line)))

(defn describe [kind ^Throwable error]
  (cond
    (identical? error too-large) ">"
    (.getCause error) (recur kind (.getCause error))
    :else (str "!" kind (.replaceAll (str error) "[^ -~]" " "))))

(defn reply [line marker]
  (print marker)
  (flush)
  (doto ^FileWriter replies (.write (str line "\n")) (.flush)))

(defn callable? [value]
  (or (fn? value) (and (= (:way options) "endless") (seq? value))))

(defn run-source
  "Each top-level form with its value."
  []
  (let [reader (clojure.lang.LineNumberingPushbackReader. (FileReader. ^String (:path options)))]
    (loop [done []]
      (let [form (read {:eof reader :read-cond :allow} reader)]
        (if (identical? form reader) done (recur (conj done [form (eval form)])))))))

(defn choose
  "The function's name, the function, and the names of the others."
  [done]
  (let [defining (filter (fn [each] (and (var? (peek each)) (callable? (deref (peek each))))) done)
        name-of (fn [each] (str (:name (meta (peek each)))))
        names (distinct (map name-of defining))
        uses (fn [each] (remove #{(name-of each)} (map str (filter symbol? (tree-seq coll? seq (first each))))))
        bare (last (filter callable? (map peek done)))
        chosen (or (not-empty (:wanted options))
                   (some #{(:preferred options)} names)
                   (when-not bare (or (last (remove (set (mapcat uses defining)) names)) (last names))))]
    [chosen
     (if chosen (get (zipmap (map name-of defining) (map (comp deref peek) defining)) chosen) bare)
     (remove (hash-set chosen) names)]))

(defn answer [callee given]
  (try
    (let [value (case (:way options)
                  "curried" (reduce (fn [step each] (step each)) callee given)
                  "endless" (let [terms (if (fn? callee) (callee) callee)]
                              (if (seq given) (take (first given) terms) terms))
                  (apply callee given))
          ;; A lazy result prints only as it is gone through.
          line (encode value)]
      (case (:result options)
        "return" line
        "print" "null"
        (encode (given (Long/parseLong (:result options))))))
    (catch Throwable error (describe "" error))))

(defn serve []
  (let [found (try (choose (run-source)) (catch Throwable error error))]
    (if (vector? found)
      (let [callee (second found)]
        (reply (encode [(some? callee) (first found) (peek found) nil]) "")
        (when callee
          (run! #(reply (answer callee (parse (java.util.StringTokenizer. %))) (:marker options))
                (line-seq (BufferedReader. (FileReader. (descriptor 3)))))))
      (let [phase (:clojure.error/phase (ex-data found))
            unparsed (or (instance? clojure.lang.LispReader$ReaderException found)
                         (and phase (not= phase :execution)))]
        (reply (describe (if unparsed "SyntaxError: " "") found) "")))))

(binding [*ns* (the-ns 'user) *command-line-args* nil]
  (serve))
(.halt (Runtime/getRuntime) 0)
