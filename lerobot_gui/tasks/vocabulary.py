"""The words that tasks name things with. Each word belongs to one split, whichever list it is in."""

import zlib
from functools import cache

from lerobot_gui.core.defaults import SPLITS


def word_list(text: str) -> tuple[str, ...]:
    return tuple(text.split())


WORDS = word_list("""
account acorn action advice agenda agent airport alarm album alley almond alpha amber analysis anchor angle
annual answer apple april archive arctic arena armor arrow article artist asset atlas attic audit august
aurora author autumn avenue award backup bacon badge bakery balance balcony bamboo banana band banjo bank
banner barley barn basic basin basket batch beach beacon bean bear beaver bench berry beta bike bill birch
bird bishop bison blanket blog bloom board boat bonus book border bottle branch brand brave bread breeze brick
bridge brief bronze brook bubble bucket budget buffalo bundle burger butter cabin cable cactus cafe cake camel
camp campus canal candle candy canoe canyon capital captain carbon career cargo carpet carrot case castle
catalog cave cedar cellar census chain chair chalk chapter chart cheese cherry chess chief child chorus cinema
circus city claim class clay client cliff climate clinic clover club coach coast cobalt cocoa coffee college
comet concept concert contract cookie copper coral cosmos cost cottage cotton council county course cousin
cover coyote crab craft crane credit creek crew cricket crowd crown cruise crystal culture dairy daisy dance
data dawn deal debate deer delta demo denim dentist deposit desert design detail diary dinner diploma doctor
dollar dolphin donkey door dove draft dragon drama dream drum duck dune dusk eagle earth east economy elbow
elder elm ember empire energy engine entry essay estate evening event exam expense fabric factory falcon
family farm feast feather fence fern ferry festival field fig final finance finch fish fjord flame fleet
flight flour flute fog forecast forest forum fossil fox friday friend frog frost fruit fuel fund future galaxy
game garage garden garlic gate gecko genre giant ginger giraffe glacier glass glove goal goat gold golf goose
grain granite grant grape grass gravel grove growth guest guide guitar gulf habit hammer handout harbor
harvest hawk hazel health hedge hello helmet herb hero heron highway hike hill history hobby hockey holiday
honey horizon horse hotel hunter idea igloo income index indigo insight intro invoice iris iron island issue
ivory ivy jacket jade jaguar january jasmine jazz jelly jewel job journal journey judge juice july june jungle
kayak kettle king kitchen kite kitten kiwi knight koala ladder lagoon lake lamp lantern laser launch lava lawn
lease lecture ledger legal legend lemon leopard lesson letter lilac lily lime linen lion lizard llama loan
lobby lobster lodge logo lotus lunar lunch magic magnet mango manual maple marble march margin marina market
marsh mask master meadow medal meeting melody melon member memo mentor metal meteor method metro mild milk
mill mint minutes mission model monday monkey month moose morning mosaic moss motor mountain muffin mule
museum napkin nation nature navy nebula needle nest news nickel night noble noodle north notice novel nurse
nutmeg oak oasis ocean october offer office olive omega onion opal opera orange orbit orchard orchid order
osprey otter outline oven owl oxygen oyster paddle palace palm panda panther paper parade parcel park parrot
partner party passport pasta patent patio payroll peach peak peanut pear pearl pebble pelican penguin pepper
permit piano picnic pier pigeon pilot pine pirate pitch pizza plan planet plaza plum pocket podcast poem polar
policy pond pony poppy porch portal poster potato prairie price prince prism prize product profit project
promo proof proposal pulse pumpkin puppy quail quarry quarter quartz queen query quest quick quiet quilt quiz
quota quote rabbit radar radio raft railway rain ranch rapid raven receipt recipe reef refund region release
rent report request research resort result resume revenue review rhino rhythm ribbon rice ridge risk river
road roadmap robin robot roof room rose roster route royal ruby rugby saddle safari saga sage sail salad
salary sales salmon salt sample sand saturn scarf schedule school science score scout script seal season
secret seed seminar session shark sheep shelf shell shore sierra signal silk silver sketch skyline slate sloth
snack snail snow soccer sofa solar sonata song soup south spark sparrow speech spice spider sport spring
sprint spruce squid stadium staff stamp station statue steam steel stock stone storm story strategy stream
street studio study sugar summary summer summit sunday sunrise sunset supply surf survey swan swift syrup taco
talent tango tax taxi tea teacher team temple tennis tent theater theory thesis thunder ticket tide tiger
timber toast tomato topaz topic torch tour towel tower town trade traffic trail train travel treaty trend
trial trip trophy trout truck tuesday tulip tuna tundra tunnel turtle tutor twig uncle union unit urban valley
value vanilla vault velvet vendor venue venus verse villa village vine violet violin visa vision visit voice
volcano voyage waffle wage wagon wallet walnut walrus water wealth weather wedding week west whale wheat
willow wind winter wizard wolf wood wool workshop world yacht yard year yoga young zebra zenith zephyr zero
zinc zone
""")

# An effect is a manner and a kind, such as "Radial Blur".
EFFECT_MANNERS = word_list("""
vertical horizontal radial linear gaussian soft hard fast slow deep bright warm cool cross auto smart motion
lens film retro digital analog dynamic subtle heavy inner outer smooth rough neon vivid pale classic diagonal
random spiral double simple rolling luma chroma spatial temporal adaptive
""")
EFFECT_KINDS = word_list("""
blur flip glow fade wipe dissolve sharpen tint noise flare warp ripple twirl emboss invert posterize shake
strobe echo shadow vignette distort glitch bevel haze sepia contrast exposure smear swirl stretch bulge
pixelate solarize flicker halo burn dither denoise stabilize reverb gain gamma levels shimmer
""")

# The labels of buttons and menu items.
COMMANDS = word_list("""
accept add align allow apply approve arrange assign attach browse build cancel capture change clear clone
collapse combine compare compress confirm connect continue convert create customize decline delete deploy
disable discard dismiss duplicate eject enable encrypt expand explore export extract fetch find finish follow
forward generate group hide ignore import inspect install invite join leave load manage mark merge migrate
modify mute next notify open organize preview previous proceed publish record recover register reject reload
remove rename repair repeat replace reply reset restart restore resume retry revert run save scan select send
share show sign skip sort split stop submit subscribe switch sync translate unlock update upgrade validate
verify
""")

# Things that icon fonts draw under these names.
ICONS = word_list("""
alarm anchor archive atom bank barcode baseball basketball bed bell bicycle bluetooth book bookmark brain
briefcase brush bug bus cake calculator calendar camera car cat clipboard clock cloud code compass cookie crop
crown cube database diamond disc dog door download eject eraser eye file film filter fingerprint fire fish
flag flashlight flask folder football gamepad gauge ghost gift globe hammer headphones heart image inbox
infinity key keyboard laptop leaf lifebuoy lightbulb link lock magnet map medal microphone microscope moon
mouse music newspaper palette paperclip pause pencil percent phone play printer question radio rainbow receipt
rewind robot rocket ruler scissors server share shield shuffle snowflake star stethoscope store suitcase sun
table tag taxi terminal thermometer ticket timer train tree trophy truck umbrella upload user video wallet
wifi wrench
""")

# What comes before a track's number.
TRACK_PREFIXES = ("V", "Video ", "Track ", "Layer ", "Lane ", "Channel ", "Line ", "Level ", "Strip ")


def split_of(word: str) -> str:
    """Two thirds of all words are for training, and a sixth each for validation and test."""
    return SPLITS[max(0, zlib.crc32(word.strip().lower().encode()) % 6 - 3)]


@cache
def share(words: tuple[str, ...], split: str) -> tuple[str, ...]:
    return tuple(word for word in words if split_of(word) == split)
