-- Settles the type variables of a golfed function, which seldom has a signature.
module Instances (instances) where

import Language.Haskell.TH

-- A list of calls to the function, one for each kind of value that its open types could hold.
-- The splice must have Driver in scope.
instances :: Name -> Q Exp
instances function = do
  VarI _ general _ <- reify function
  let settled = [settle kind [] general | kind <- ["Integer", "Double", "Char"]]
      distinct = foldr (\each rest -> each : filter (/= each) rest) [] settled
  return (ListE [AppE (VarE (mkName "call")) (SigE (VarE function) each) | each <- distinct])

-- `known` has each variable with its classes.
settle :: String -> [(Name, String)] -> Type -> Type
settle kind known general = case general of
  ForallT _ context body -> settle kind ([(v, nameBase c) | AppT (ConT c) (VarT v) <- context] ++ known) body
  AppT (VarT v) item
    | "MonadIO" `elem` classesOf v -> AppT (named "IO") (again item)
    | otherwise -> AppT ListT (again item)
  AppT left right -> AppT (again left) (again right)
  SigT inner _ -> again inner
  VarT v -> choose kind (classesOf v)
  _ -> general
  where
    again = settle kind known
    classesOf v = [name | (each, name) <- known, each == v]

choose :: String -> [String] -> Type
choose kind classes
  | needs ["Fractional", "Floating", "RealFrac", "RealFloat"] = named "Double"
  | needs ["FiniteBits", "Bounded"] = named "Int"
  | needs ["Integral", "Bits", "Ix"] = named "Integer"
  | needs ["Num", "Real"] = named (if kind == "Char" then "Integer" else kind)
  | needs ["Semigroup", "Monoid"] = AppT ListT (named kind)
  | all (`elem` ["Eq", "Ord"]) classes = named "Value"
  | otherwise = named kind
  where
    needs = any (`elem` classes)

named :: String -> Type
named = ConT . mkName
