;;; Calls a Scheme function on each case. docs/drivers.md describes the protocol.
(define-module (judge-driver) #:use-module (srfi srfi-1))

(define-values (path way result wanted preferred marker limit) (apply values (cdr (command-line))))
(define requests (fdopen 3 "r"))
(define replies (fdopen 4 "w"))
(define output (current-output-port))
(define user (resolve-module '(guile-user)))

(define (several count one) (map-in-order (lambda (_) (one)) (iota count)))

;; The reader takes each word, so tags arrive as symbols.
(define (parse)
  (let* ((tag (read requests))
         (word (and (not (eq? tag 'n)) (read requests))))
    (case tag
      ((n) *unspecified*)
      ((i) word)
      ((f) (case word ((inf) +inf.0) ((-inf) -inf.0) ((nan) +nan.0) (else word)))
      ((b) (= word 1))
      ((c) (integer->char word))
      ((s) (list->string (several word (lambda () (integer->char (read requests))))))
      ((l) (several word parse))
      ((m) (let ((table (make-hash-table)))
             (several word (lambda () (apply hash-set! table (several 2 parse))))
             table))
      (else tag))))

(define (listed items) (string-append "[" (string-join (map encode items) ",") "]"))
(define (tagged tag items) (format #f "{~s:~a}" tag (listed items)))

(define (encode value)
  (cond ((unspecified? value) "null")
        ((boolean? value) (if value "true" "false"))
        ((assv value '((+inf.0 . "Infinity") (-inf.0 . "-Infinity") (+nan.0 . "NaN"))) => cdr)
        ((or (exact-integer? value) (and (real? value) (inexact? value))) (number->string value))
        ((rational? value) (tagged "ratio" (list (numerator value) (denominator value))))
        ((or (string? value) (char? value) (symbol? value))
         (tagged "codes" (map char->integer (string->list (format #f "~a" value)))))
        ((list? value) (listed value))
        ((circular-list? value) (throw 'too-large))
        ((pair? value) (listed (append (drop-right value 0) (list (take-right value 0)))))
        ((array? value) (encode (array->list value)))
        ((hash-table? value) (tagged "map" (hash-map->list list value)))
        (else (tagged "other" (list (if (procedure? value) "<function>" (format #f "~s" value)) #t)))))

(define (describe key . details)
  (case key
    ((too-large) ">")
    ((quit) (apply throw key details))
    (else (string-append
           (if (memq key '(read-error syntax-error)) "!SyntaxError: " "!Error: ")
           (string-join (string-tokenize (call-with-output-string
                                          (lambda (port) (print-exception port #f key details)))))))))

(define (reply make-line marker)
  (let ((line (catch #t make-line describe)))
    (display marker output)
    (force-output output)
    (display line replies)
    (newline replies)
    (force-output replies)))

(define (atoms form)
  (if (pair? form) (append (atoms (car form)) (atoms (cdr form))) (list form)))

(define (read-all port)
  (unfold eof-object? identity (lambda (_) (read port)) (read port)))

(define (evaluate form)
  (call-with-values (lambda () (eval form user)) (lambda all (and (pair? all) (car all)))))

(define callee #f)

(define (greet)
  (let* ((forms (call-with-input-file path read-all #:encoding "UTF-8"))
         (bare (find procedure? (reverse (map-in-order evaluate forms))))
         ;; Each function's name, and then all the atoms in it.
         (defined (filter-map (lambda (form)
                                (and (pair? form) (memq (car form) '(define define*))
                                     (let ((all (atoms (cdr form))))
                                       (and (procedure? (module-ref user (car all))) all))))
                              forms))
         (names (reverse (map car defined)))
         (used (append-map (lambda (each) (delq (car each) each)) defined))
         (name (cond ((not (string-null? wanted)) (string->symbol wanted))
                     ((memq (string->symbol preferred) names) => car)
                     ((or bare (null? names)) #f)
                     (else (car (append (lset-difference eq? names used) names))))))
    (set! callee (if name (and (memq name names) (module-ref user name)) bare))
    (encode (list (procedure? callee) (or name *unspecified*) (delq name names) *unspecified*))))

(define (call given)
  (if (equal? way "curried")
      (fold (lambda (each step) (step each)) callee given)
      (apply callee given)))

(define (answer given)
  (let ((all (call-with-values (lambda () (call given)) list)))
    (cond ((equal? result "print") "null")
          ((equal? result "return") (encode (if (= (length all) 1) (car all) all)))
          (else (encode (list-ref given (string->number result)))))))

(set-program-arguments (list path))
(reply greet "")
(let serve ()
  (let ((given (and callee (parse))))
    (when (list? given)
      (reply (lambda () (answer given)) marker)
      (serve))))
