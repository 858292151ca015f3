#lang racket/base
;; Runs a source as `racket FILE` does, whether or not it has a #lang line.
(provide read-module run-module)

(define (read-module path)
  (define text (call-with-input-file path (λ (in) (car (regexp-match #rx".*" in)))))
  (define has-language (regexp-match? #px"^(\\s|;[^\n]*\n)*#(lang |!\\w)" text))
  (define in (open-input-bytes (if has-language text (bytes-append #"#lang racket " text))))
  (port-count-lines! in)
  (parameterize ([read-accept-reader #t] [read-accept-lang #t])
    (read-syntax path in)))

(define (run-module form)
  (parameterize ([current-module-declare-name (make-resolved-module-path 'entry)])
    (eval (datum->syntax #f (cons #'module (cdr (syntax-e form))))))
  (run-submodule 'configure-runtime)
  (dynamic-require ''entry #f)
  (run-submodule 'main))

(define (run-submodule name)
  (when (module-declared? `(submod 'entry ,name))
    (dynamic-require `(submod 'entry ,name) #f)))

(module* main #f
  (define given (vector->list (current-command-line-arguments)))
  (current-command-line-arguments (list->vector (cdr given)))
  (run-module (read-module (car given))))
