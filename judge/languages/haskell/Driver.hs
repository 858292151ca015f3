{-# LANGUAGE FlexibleInstances, UndecidableInstances #-}
-- Calls a Haskell function on each case. docs/drivers.md describes the protocol.
module Driver (Value, call, serve) where

import Control.Exception
import Control.Monad
import qualified Data.ByteString.Lazy.Char8 as Bytes
import Data.List (intercalate)
import Data.Ratio
import GHC.IO.Handle.FD (fdToHandle)
import System.Environment
import System.Exit
import System.IO

-- Text arrives as a list of characters. `Text` is for results that are known to be text.
data Value
  = Whole Integer | Real Double | Truth Bool | Character Char | Items [Value]
  | Text String | Fraction Rational | Null | Other String
  deriving (Eq, Ord)

class From a where from :: Value -> Maybe a
instance From Value where from = Just
instance From Integer where from value = do Whole n <- Just value; Just n
instance From Int where from = fmap fromInteger . from
instance From Double where
  from (Real x) = Just x
  from value = fromInteger <$> from value
instance From Float where from value = realToFrac <$> (from value :: Maybe Double)
instance From Rational where from value = toRational <$> (from value :: Maybe Double)
instance From Bool where from value = do Truth b <- Just value; Just b
instance From Char where
  from (Items [Character c]) = Just c
  from value = do Character c <- Just value; Just c
instance From a => From [a] where from value = do Items items <- Just value; mapM from items
instance (From a, From b) => From (a, b) where
  from value = do Items [a, b] <- Just value; (,) <$> from a <*> from b
instance (From a, From b, From c) => From (a, b, c) where
  from value = do Items [a, b, c] <- Just value; (,,) <$> from a <*> from b <*> from c
instance (From a, From b, From c, From d) => From (a, b, c, d) where
  from value = do Items [a, b, c, d] <- Just value; (,,,) <$> from a <*> from b <*> from c <*> from d

class To a where to :: a -> Value
instance {-# OVERLAPPABLE #-} Show a => To a where to = Other . show
instance To Value where to = id
instance To Integer where to = Whole
instance To Int where to = Whole . toInteger
instance To Double where to = Real
instance To Float where to = Real . read . show
instance Integral a => To (Ratio a) where to = Fraction . toRational
instance To Bool where to = Truth
instance To Char where to = Character
instance {-# OVERLAPPING #-} To [Char] where to = Text
instance To a => To [a] where to = Items . map to
instance To a => To (Maybe a) where to = maybe Null to
instance (To a, To b) => To (a, b) where to (a, b) = Items [to a, to b]
instance (To a, To b, To c) => To (a, b, c) where to (a, b, c) = Items [to a, to b, to c]
instance (To a, To b, To c, To d) => To (a, b, c, d) where to (a, b, c, d) = Items [to a, to b, to c, to d]

-- Nothing if the arguments do not fit.
class Callable f where call :: f -> [Value] -> Maybe (IO Value)
instance (From a, Callable b) => Callable (a -> b) where
  call f given = do first : rest <- Just given; a <- from first; call (f a) rest
instance To a => Callable (IO a) where call action given = fmap to action <$ guard (null given)
instance {-# OVERLAPPABLE #-} To a => Callable a where call value given = return (to value) <$ guard (null given)

parse :: [String] -> (Value, [String])
parse ("n" : rest) = (Null, rest)
parse (tag : word : rest) = case tag of
  "i" -> (Whole (integer word), rest)
  "f" -> (Real (maybe (read word) id (lookup word [("inf", 1 / 0), ("-inf", -1 / 0), ("nan", 0 / 0)])), rest)
  "b" -> (Truth (word == "1"), rest)
  "c" -> (character word, rest)
  "s" -> several (\(code : after) -> (character code, after)) count rest
  "l" -> several parse count rest
  "m" -> several (several parse 2) count rest
  where
    count = integer word
    character = Character . toEnum . fromInteger . integer
    integer = maybe 0 fst . Bytes.readInteger . Bytes.pack

several :: ([String] -> (Value, [String])) -> Integer -> [String] -> (Value, [String])
several _ 0 rest = (Items [], rest)
several one count tokens = (Items (item : items), rest)
  where
    (item, after) = one tokens
    (Items items, rest) = several one (count - 1) after

-- An empty list of an open type is text if the challenge has text so many lists deep.
encode :: Int -> Value -> String
encode depth value = case value of
  Whole n -> show n
  Real x -> show x
  Truth b -> if b then "true" else "false"
  Null -> "null"
  Character c -> encode depth (Text [c])
  Text text -> tagged "codes" (map (show . fromEnum) text)
  Fraction r -> tagged "ratio" [show (numerator r), show (denominator r)]
  Other text -> tagged "other" [encode depth (Text text), "true"]
  Items [] | depth == 0 -> encode depth (Text "")
  Items items@(Character _ : _) -> encode depth (Text [c | Character c <- items])
  Items items -> list (map (encode (depth - 1)) items)
  where
    list items = "[" ++ intercalate "," items ++ "]"
    tagged tag items = "{\"" ++ tag ++ "\":" ++ list items ++ "}"

serve :: String -> [String] -> Int -> [[Value] -> Maybe (IO Value)] -> IO ()
serve name others textDepth calls = do
  [_, way, result, _, _, marker, limit] <- getArgs
  requests <- fdToHandle 3
  replies <- fdToHandle 4
  let reply line = Bytes.hPutStrLn replies line >> hFlush replies
      apply given = maybe (ioError (userError "the function does not take these arguments")) id (msum (map ($ given) calls))
      run [Whole count] | way == "endless" = firstTerms (fromInteger count) <$> apply []
      run given = apply given
      answer given = do
        value <- withArgs [] (run given)
        let line = Bytes.take (read limit) (Bytes.pack (encode textDepth (if result == "print" then Null else value)))
        evaluate (if Bytes.length line < read limit then line else Bytes.pack ">")
  reply (Bytes.pack (encode (-1) (Items [Truth True, if null name then Null else Text name, to others, Null])))
  text <- hGetContents requests
  forM_ (lines text) $ \request -> do
    let (Items given, _) = parse (words request)
    line <- answer given `catch` (return . Bytes.pack . ('!' :) . describe)
    putStr marker >> hFlush stdout >> reply line

firstTerms :: Int -> Value -> Value
firstTerms count (Items items) = Items (take count items)
firstTerms _ _ = error "the value is no list"

describe :: SomeException -> String
describe problem = case fromException problem of
  Just ExitSuccess -> "0"
  Just (ExitFailure code) -> show (code `mod` 256)
  Nothing -> "Error: " ++ [if c < ' ' || c > '~' then ' ' else c | c <- take 2000 (show problem)]
