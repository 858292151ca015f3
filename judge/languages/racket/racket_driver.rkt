#lang racket/base
;; Calls a Racket function on each case. docs/drivers.md describes the protocol.
(require (only-in '#%unsafe unsafe-file-descriptor->port) racket/list racket/set racket/stream "racket_module.rkt")

(define-values (path way result wanted preferred marker limit) (vector->values (current-command-line-arguments)))
(define requests (unsafe-file-descriptor->port 3 'requests '(read)))
(define replies (unsafe-file-descriptor->port 4 'replies '(write)))
(define output (current-output-port))

;; The reader takes each word, so tags arrive as symbols.
(define (parse)
  (define tag (read requests))
  (define word (and (not (eq? tag 'n)) (read requests)))
  (case tag
    [(n) (void)]
    [(i) word]
    [(f) (case word [(inf) +inf.0] [(-inf) -inf.0] [(nan) +nan.0] [else word])]
    [(b) (= word 1)]
    [(c) (integer->char word)]
    [(s) (build-string word (λ (_) (integer->char (read requests))))]
    [(l) (build-list word (λ (_) (parse)))]
    [(m) (make-hash (build-list word (λ (_) (cons (parse) (parse)))))]
    [else eof]))

(define (encode value)
  (define line (open-output-string))
  (define most (string->number limit))
  (let/ec give-up
    (define (put text)
      (display text line)
      (when (> (file-position line) most) (give-up ">")))
    (define (items values)
      (put "[")
      (let next ([rest values] [comma ""])
        (unless (stream-empty? rest)
          (put comma)
          (one (stream-first rest))
          (next (stream-rest rest) ",")))
      (put "]"))
    (define (tagged tag values)
      (put (format "{~s:" tag))
      (items values)
      (put "}"))
    (define (one value)
      (cond
        [(void? value) (put "null")]
        [(boolean? value) (put (if value "true" "false"))]
        [(assv value '((+inf.0 . Infinity) (-inf.0 . -Infinity) (+nan.0 . NaN))) => (λ (name) (put (cdr name)))]
        [(or (exact-integer? value) (flonum? value)) (put value)]
        [(rational? value) (tagged "ratio" (list (numerator value) (denominator value)))]
        [(or (string? value) (char? value) (symbol? value) (bytes? value))
         (tagged "codes" (map char->integer (string->list (format "~a" value))))]
        [(list? value) (items value)]
        [(pair? value) (items (let spine ([rest value]) (if (pair? rest) (cons (car rest) (spine (cdr rest))) (list rest))))]
        [(vector? value) (items (vector->list value))]
        [(hash? value) (tagged "map" (hash-map value list))]
        [(generic-set? value) (tagged "set" (set->list value))]
        [(stream? value) (items value)]
        [else (tagged "other" (list (if (procedure? value) "<function>" (format "~v" value)) #t))]))
    (one value)
    (get-output-string line)))

(define (describe problem)
  (define text (if (exn? problem) (exn-message problem) (format "raised ~v" problem)))
  (define is-unparsed (or (exn:fail:read? problem) (exn:fail:syntax? problem)))
  (string-append (if is-unparsed "!SyntaxError: " "!Error: ") (regexp-replace* #px"\\s+" text " ")))

(define (reply make-line marker)
  (define line (with-handlers ([void describe]) (make-line)))
  (write-string marker output)
  (flush-output output)
  (displayln line replies)
  (flush-output replies))

(define (callable? value)
  (or (procedure? value) (and (equal? way "endless") (stream? value) (not (list? value)))))

;; Each top-level definition as its name and all the atoms in it.
(define (definitions form)
  (define body (cdddr (syntax->datum form)))
  (filter-map (λ (each) (and (pair? each) (memq (car each) '(define define/match)) (flatten (cdr each))))
              (append* (filter list? (map (λ (each) (if (and (pair? each) (eq? (car each) '#%module-begin)) each (list each))) body)))))

(define callee #f)

(define (greet)
  (define form (read-module path))
  (define bare #f)
  (define print-value (current-print))
  ;; A module prints the value of each bare expression.
  (parameterize ([current-print (λ (value) (if (callable? value) (set! bare value) (print-value value)))]
                 [current-command-line-arguments (vector)])
    (run-module form))
  (define (value-of name) (eval name (module->namespace ''entry)))
  (define defined (filter (λ (each) (callable? (value-of (car each)))) (definitions form)))
  (define names (reverse (map car defined)))
  (define used (append-map (λ (each) (remq* (list (car each)) each)) defined))
  (define name
    (cond [(not (equal? wanted "")) (string->symbol wanted)]
          [(memq (string->symbol preferred) names) => car]
          [(or bare (null? names)) #f]
          [else (car (append (remq* used names) names))]))
  (set! callee (if name (and (memq name names) (value-of name)) bare))
  (encode (list (and callee #t) (or name (void)) (remq name names) (arity))))

(define (arity)
  (define mask (if (procedure? callee) (procedure-arity-mask callee) 1))
  (list (sub1 (integer-length (bitwise-and mask (- mask))))
        (if (negative? mask) (expt 2 30) (sub1 (integer-length mask)))))

(define (call given)
  (case way
    [("curried") (foldl (λ (each step) (step each)) callee given)]
    [("endless") (let ([terms (if (procedure? callee) (callee) callee)])
                   (if (null? given) terms (stream-take terms (car given))))]
    [else (apply callee given)]))

(define (answer given)
  (define all (call-with-values (λ () (call given)) list))
  (encode (case result
            [("return") (if (= (length all) 1) (car all) all)]
            [("print") (void)]
            [else (list-ref given (string->number result))])))

(reply greet "")
(let serve ()
  (define given (if callee (parse) eof))
  (unless (eof-object? given)
    (reply (λ () (answer given)) marker)
    (serve)))
