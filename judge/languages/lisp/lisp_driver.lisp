;;; Calls a Common Lisp function on each case. docs/drivers.md describes the protocol.
(defpackage :judge-driver (:use :common-lisp))
(in-package :judge-driver)

(defvar *options*
  (pairlis '(:path :way :result :wanted :preferred :marker :limit :typing) (last sb-ext:*posix-argv* 8)))
(defun option (key) (cdr (assoc key *options*)))
(defvar *room*)

(defun parse (words)
  "The Lisp reader takes each word, so tags arrive as symbols."
  (let ((tag (read words)))
    (unless (eq tag 'n)
      (let ((word (read words)))
        (ecase tag
          (i word)
          (f (case word
               (inf sb-ext:double-float-positive-infinity)
               (-inf sb-ext:double-float-negative-infinity)
               (t word)))
          (b (eql word 1))
          (c (code-char word))
          (s (coerce (loop repeat word collect (code-char (read words))) 'string))
          (l (loop repeat word collect (parse words)))
          (m (let ((table (make-hash-table :test 'equal)))
               (loop repeat word do (setf (gethash (parse words) table) (parse words)))
               table)))))))

(defun decode (line)
  (with-standard-io-syntax
    (let ((*package* (find-package :judge-driver)) (*read-default-float-format* 'double-float))
      (parse (make-string-input-stream line)))))

(defun put (text out)
  (when (minusp (decf *room* (length text))) (throw 'too-large ">"))
  (write-string text out))

(defun put-items (items out)
  (put "[" out)
  (loop for (item . rest) on items
        do (put-value item out)
           (when rest (put "," out))
           (unless (listp rest) (put-value rest out)))
  (put "]" out))

(defun put-tagged (tag items out)
  (put (format nil "{~s:" tag) out)
  (put-items items out)
  (put "}" out))

(defun rows (array &rest place)
  (if (= (length place) (array-rank array))
      (apply #'aref array (reverse place))
      (loop for at below (array-dimension array (length place)) collect (apply #'rows array at place))))

(defun put-value (value out)
  (typecase value
    (null (put (if (equal (option :typing) "nil-false") "false" "[]") out))
    ((eql t) (put "true" out))
    (integer (put (princ-to-string value) out))
    (ratio (put-tagged "ratio" (list (numerator value) (denominator value)) out))
    (float (let ((*read-default-float-format* (type-of value)))
             (put (cond ((sb-ext:float-nan-p value) "NaN")
                        ((sb-ext:float-infinity-p value) (if (plusp value) "Infinity" "-Infinity"))
                        (t (princ-to-string value)))
                  out)))
    ((or string character symbol) (put-tagged "codes" (map 'list #'char-code (string value)) out))
    (cons (put-items value out))
    (vector (put-items (coerce value 'list) out))
    (array (put-value (rows value) out))
    (hash-table (put-tagged "map" (loop for key being the hash-keys of value using (hash-value each)
                                        collect (list key each))
                            out))
    (t (put-tagged "other" (list (if (functionp value) "<function>" (princ-to-string value)) t) out))))

(defun encode (value)
  (with-standard-io-syntax
    (let ((*room* (parse-integer (option :limit))) (*print-readably* nil))
      (catch 'too-large (with-output-to-string (out) (put-value value out))))))

(defun failure (kind problem)
  (substitute #\Space #\Newline (let ((*print-pretty* nil)) (format nil "!~a: ~a" kind problem))))

(defun bare-function (form)
  "The function that a form such as oddp or 'oddp stands for."
  (let ((name (if (and (consp form) (eq (first form) 'quote)) (second form) form)))
    (and (symbolp name) (fboundp name) (not (boundp name)) (not (special-operator-p name))
         (not (macro-function name)) (symbol-function name))))

(defun run-source ()
  "The last bare function, and each named one as (symbol function form), latest first."
  (let (bare named)
    (with-open-file (source (option :path) :external-format :utf-8)
      (loop for form = (handler-case (read source nil source)
                         ((or reader-error end-of-file) (problem)
                           (throw 'greeting (failure "SyntaxError" problem))))
            until (eq form source)
            do (let ((value (or (bare-function form) (eval form))))
                 (case (and (consp form) (first form))
                   (defun (push (list value (fdefinition value) form) named))
                   ((setq setf defvar defparameter)
                    (let ((name (second form)))
                      (when (and (symbolp name) (boundp name) (functionp (symbol-value name)))
                        (push (list name (symbol-value name) form) named))))
                   (t (when (functionp value) (setf bare value)))))))
    (values bare named)))

(defun mentions (form name)
  (typecase form
    (cons (or (mentions (car form) name) (mentions (cdr form) name)))
    (t (eq form name))))

(defun choose (bare named)
  "An entry of `named`, or one like it for the bare function."
  (flet ((called (name) (find name named :key #'first :test #'string-equal))
         (is-used (entry)
           (some (lambda (other) (and (not (eq other entry)) (mentions (third other) (first entry)))) named)))
    (cond ((plusp (length (option :wanted))) (called (option :wanted)))
          ((called (option :preferred)))
          (bare (list nil bare))
          (t (or (find-if-not #'is-used named) (first named))))))

(defun greeting (chosen named)
  (flet ((spelled (entry) (encode (string-downcase (first entry)))))
    (format nil "[~:[false~;true~],~a,[~{~a~^,~}],null]"
            chosen (if (first chosen) (spelled chosen) "null") (mapcar #'spelled (remove chosen named)))))

(defun answer (callee given)
  (handler-case
      (let ((all (multiple-value-list
                  (if (equal (option :way) "curried")
                      (funcall (reduce #'funcall (butlast given) :initial-value callee) (first (last given)))
                      (apply callee given))))
            (result (option :result)))
        (cond ((equal result "print") "null")
              ((string/= result "return") (encode (nth (parse-integer result) given)))
              (t (encode (if (equal (option :typing) "values") all (first all))))))
    (serious-condition (problem) (failure (type-of problem) problem))))

(defun serve ()
  (let ((requests (sb-sys:make-fd-stream 3 :input t))
        (replies (sb-sys:make-fd-stream 4 :output t :external-format :utf-8))
        (*package* (find-package :common-lisp-user))
        (sb-ext:*evaluator-mode* :compile)
        chosen)
    (flet ((reply (line marker)
             (write-string marker sb-sys:*stdout*)
             (finish-output sb-sys:*stdout*)
             ;; The next call starts on a fresh line, as far as `fresh-line` can tell.
             (setf (sb-impl::fd-stream-output-column sb-sys:*stdout*) 0)
             (write-line line replies)
             (finish-output replies)))
      (reply (catch 'greeting
               (handler-case (multiple-value-bind (bare named) (run-source)
                               (greeting (setf chosen (choose bare named)) named))
                 (serious-condition (problem) (failure (type-of problem) problem))))
             "")
      (loop for line = (and chosen (read-line requests nil))
            while line
            do (reply (answer (second chosen) (decode line)) (option :marker))))))

(serve)
