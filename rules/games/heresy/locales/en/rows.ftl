# A row that inherits is read after the row that it refers to, so it goes on from there.

heresy-row-energy-head-1 = The bolt hisses past the temple. For a moment the world swims and every thought wades through tar.
heresy-row-energy-head-2 = A small sun blooms an inch from the eyes, and everything drowns in white.
heresy-row-energy-head-3 = One ear curls in the heat like a leaf in a bonfire. A cathedral bell is tolling inside the skull.
heresy-row-energy-head-4 = The hair goes up in one short breath of flame. Acrid smoke and tears seal the eyes shut.
heresy-row-energy-head-5 = Fire settles over the face like a mask, licking away brows and hair. The eyelids blister and swell shut.
heresy-row-energy-head-6 = The face runs like an altar candle. The eyes cloud over, and no mother would know what sets in its place.
heresy-row-energy-head-7 = When the smoke parts, a blackened skull grins there with empty sockets. Worst of all, it is breathing.
heresy-row-energy-head-8 = For one heartbeat the head is a torch. Then ash sifts down over the collar.
heresy-row-energy-head-9 = Light pours from the mouth and eyes, and the skull gives way like an overstoked boiler.
heresy-row-energy-head-10 = The legs have not heard the news. A headless pyre goes pelting off, shedding fire on all it passes.

heresy-row-energy-arm-1 = Icy needles race down the arm, and the fingers belong to someone else.
heresy-row-energy-arm-2 = The charge knots every muscle. The arm jerks like a broken servitor's and falls slack.
heresy-row-energy-arm-3 = The sleeve smoulders over rising blisters. Pain crowds out all else, and the arm hangs like wet rope.
heresy-row-energy-arm-4 = The smell of one's own flesh cooking turns the stomach inside out. The arm swings as dead weight.
heresy-row-energy-arm-5 = From wrist to elbow the skin reddens and splits. Even moving air cuts it like a knife.
heresy-row-energy-arm-6 = The arm blazes like a tarred branch. When the flames sink, the fingers will no longer part.
heresy-row-energy-arm-7 = Deep under the skin something pops like a log in a stove. The arm bends where there is no joint.
heresy-row-energy-arm-8 = The arm blackens, shrivels and snaps off like a dead twig. The shoulder begins to pump blood.
heresy-row-energy-arm-9 = Where the arm was hangs a charcoal sketch of it, already crumbling. The heart stumbles.
heresy-row-energy-arm-10 = One flash, and the arm is only a shadow on the wall. The heart stops before the pain arrives.

heresy-row-energy-body-1 = Scalding air floods the lungs. Every breath has to be fought for.
heresy-row-energy-body-2 = The discharge lands under the ribs and leaves a taste of copper and ozone.
heresy-row-energy-body-3 = A hissing brand is laid across chest and belly. The body locks rigid with pain.
heresy-row-energy-body-4 = Little snakes of fire scatter over ribs and back, drinking strength as they go.
heresy-row-energy-body-5 = A wall of heat lays the victim flat. Hungry sparks are already creeping through the cloth.
heresy-row-energy-body-6 = The victim goes over backwards, the hole in their chest smoking like a censer. Its edges glow.
heresy-row-energy-body-7 = The heat goes in and stays there. The heart falters, and each rasping breath comes out as steam.
heresy-row-energy-body-8 = From neck to heel the skin bakes to a black crust that cracks with each breath. The Emperor, for His own reasons, withholds death.
heresy-row-energy-body-9 = For a moment there is still a shape inside the pillar of flame. Then it folds into a heap of embers.
heresy-row-energy-body-10 = The fire is not done: it goes rummaging through the corpse's pouches. This is a good time to stand elsewhere.

heresy-row-energy-leg-1 = It is as if a red-hot wire had been whipped across the thigh.
heresy-row-energy-leg-2 = The beam skims the calf, and the stride breaks into an awkward hop.
heresy-row-energy-leg-3 = The heat finds the bone, which answers with a thin crack. The world goes dark at the edges.
heresy-row-energy-leg-4 = The charge goes to earth through the leg, wringing every sinew on the way.
heresy-row-energy-leg-5 = The trouser leg melts into the flesh. There is no telling cloth from skin, and each step tears both.
heresy-row-energy-leg-6 = The boot becomes a brazier. Nobody wants to look inside it.
heresy-row-energy-leg-7 = The leg roasts through to the bone, and the bone gives under its owner's weight.
heresy-row-energy-leg-8 = The beam goes through the thigh like a cutter through a bulkhead. The leg stays behind, and the wound does not seal.
heresy-row-energy-leg-9 = The leg burns down like a fuse, all the way to the stump. It remains to be seen whether the heart can bear it.
heresy-row-energy-leg-10 = The flames eat the leg and climb on, still hungry. The screaming is brief.

heresy-row-impact-head-1 = The head rings as though matins had been struck on it.
heresy-row-impact-head-2 = Teeth clack, and there are suddenly twice as many enemies. There is no telling which are real.
heresy-row-impact-head-3 = The nose goes sideways with a wet crunch. Tears and blood blot out everything.
heresy-row-impact-head-4 = The floor tilts like a deck in a warp storm, and nausea climbs the throat.
heresy-row-impact-head-5 = A dull knock, and the eyes go vacant. The body stands, but nobody is home.
heresy-row-impact-head-6 = The neck creaks, and the last minute drops out of memory. What is this place, and why is everyone shouting?
heresy-row-impact-head-7 = The skull cracks like a clay pot. A red thread runs from one ear, and the feet forget their order.
heresy-row-impact-head-8 = The temple caves in. The last thought is never finished.
heresy-row-impact-head-9 = The head is gone. It comes down as warm rain on everyone standing near.
heresy-row-impact-head-10 = And the blow travels on as if it had met nothing, looking for whoever is next.

heresy-row-impact-arm-1 = The blow lands square on the elbow, and the fingers open by themselves.
heresy-row-impact-arm-2 = The forearm floods a rich purple and begins to throb.
heresy-row-impact-arm-3 = Pain shoots through the wrist, and the grip falls apart.
heresy-row-impact-arm-4 = The shoulder takes it like an anvil. The arm drops limp and the breath stops short.
heresy-row-impact-arm-5 = The bones hum from knuckle to collarbone. The arm shakes and will not be stilled.
heresy-row-impact-arm-6 = The hand crunches like ration biscuit under a boot. The fingers point every which way.
heresy-row-impact-arm-7 = The dry snap carries over the din of the fight. The arm has acquired a second elbow.
heresy-row-impact-arm-8 = The arm is carried off, sleeve and all. The victim stares stupidly at where it used to be.
heresy-row-impact-arm-9 = The arm comes out by the root, with shoulder blade and ribs. Life spills out after it.
heresy-row-impact-arm-10 = The departed shares out a last bequest: a sharp splinter of bone for each neighbour.

heresy-row-impact-body-1 = The mouth gulps at air that the chest refuses to take.
heresy-row-impact-body-2 = A heavy thump under the ribs cuts a prayer off in mid-word.
heresy-row-impact-body-3 = Something clicks in the side, and the next breath snags on a nail.
heresy-row-impact-body-4 = The ribcage dents like an empty ration tin.
heresy-row-impact-body-5 = The victim folds in the middle and stays there, as if bowing before an altar.
heresy-row-impact-body-6 = Boots part company with the floor. A short flight ends in a crash and stillness.
heresy-row-impact-body-7 = Broken ribs turn their points inward. One careless move and they will find the heart.
heresy-row-impact-body-8 = There is little to see outside, but something within has burst. The knees go, and blood wells up the throat.
heresy-row-impact-body-9 = Breastbone meets spine. No room is left between them for life.
heresy-row-impact-body-10 = The corpse cartwheels away, scattering all in its path like skittles.

heresy-row-impact-leg-1 = A crack on the shin draws out words that will call for penance.
heresy-row-impact-leg-2 = The thigh turns to wood, and the leg has to be dragged.
heresy-row-impact-leg-3 = A crack runs along the bone. The very next step goes off like a white flare behind the eyes.
heresy-row-impact-leg-4 = The knee explodes with a pain that reaches all the way to the teeth.
heresy-row-impact-leg-5 = The bone holds, but it is crazed like old porcelain. There will be no leaping about.
heresy-row-impact-leg-6 = Something in the foot goes to pieces, and the boot feels full of gravel.
heresy-row-impact-leg-7 = The shin goes like a rotten pit prop, and all that stood on it comes down.
heresy-row-impact-leg-8 = Everything below the knee flies off to one side, still wearing its boot.
heresy-row-impact-leg-9 = The thigh is pulp, and the artery lashes like a holed hose. Life drains out in a few breaths.
heresy-row-impact-leg-10 = Every one of those breaths is spent on a shriek that buries orders and prayers alike.

heresy-row-explosive-head-1 = The bang boxes both ears, and everything moves slowly, as if under water.
heresy-row-explosive-head-2 = White light, a thin whine, and nothing else in all the world.
heresy-row-explosive-head-3 = A swarm of tiny fragments stings cheeks and brow. The face breaks out in red dew.
heresy-row-explosive-head-4 = The shock wave deals one enormous slap, and the floor leaps up to meet it.
heresy-row-explosive-head-5 = The blast goes over the face like a rasp. Its roar is the last sound that the victim will ever hear.
heresy-row-explosive-head-6 = A red cloud blossoms above the collar. The body stands to attention a second longer.
heresy-row-explosive-head-7 = Everything above the belt vanishes in fire, and the flames reach greedily for the pouches.
heresy-row-explosive-head-8 = What used to be a combatant now coats the floor in an even, slippery layer.
heresy-row-explosive-head-9 = A pink haze hangs in the air. There is nothing to bury.
heresy-row-explosive-head-10 = The haze settles on the lips of those who stood close, and their legs beg to run.

heresy-row-explosive-arm-1 = The blast yanks the arm back, all but drawing it from its socket.
heresy-row-explosive-arm-2 = The forearm cracks, and the hand flies open against its will.
heresy-row-explosive-arm-3 = A flash, right in the palm. When the smoke clears, counting on fingers no longer adds up.
heresy-row-explosive-arm-4 = The arm is still there, but all inside it is beaten loose. It hangs like an empty sleeve.
heresy-row-explosive-arm-5 = Fragments unpick the arm into ribbons. The hand hangs on by faith alone.
heresy-row-explosive-arm-6 = Meat, bone and metal are mixed past any chirurgeon's sorting. Blood streams from the fingertips.
heresy-row-explosive-arm-7 = Thunder, a jolt, and the body feels oddly light on one side. The arm is nowhere to be seen.
heresy-row-explosive-arm-8 = The explosion bites off arm and shoulder together. Nobody lives with a hole like that.
heresy-row-explosive-arm-9 = The arm vanishes in a fireball and takes its owner along. Any machine spirit in their weapons flies into a rage.
heresy-row-explosive-arm-10 = The fire jumps to the bandolier, to arrange a farewell salute.

heresy-row-explosive-body-1 = The blast plants a hot palm on the chest and lays the victim out flat.
heresy-row-explosive-body-2 = The victim is whisked away like parchment off a scribe's desk.
heresy-row-explosive-body-3 = A breastplate takes the whole fury of it and goes to shreds. With no armour, the flight is far crueller.
heresy-row-explosive-body-4 = The wave stamps the victim into the floor. Arms and legs have to be accounted for one at a time.
heresy-row-explosive-body-5 = The innards are rattled like dice in a cup. The body slumps like a sack.
heresy-row-explosive-body-6 = A crater gapes in the flank, and it is filling fast with red.
heresy-row-explosive-body-7 = Shrapnel ploughs the torso down to the spine. The fallen body twitches, and obeys every other order.
heresy-row-explosive-body-8 = The ribs swing open like the doors of a shrine. There is nothing left within.
heresy-row-explosive-body-9 = The body is strewn far and wide, and its burning kit lands where it may.
heresy-row-explosive-body-10 = A moment later it all comes down on the bystanders in a hot shower.

heresy-row-explosive-leg-1 = Something bangs underfoot and forces a hasty step back.
heresy-row-explosive-leg-2 = For a moment, sky and floor change places. The floor wins.
heresy-row-explosive-leg-3 = The jolt runs from heel to hip and leaves a crack in the bone.
heresy-row-explosive-leg-4 = The blast tosses the victim up and drops them anyhow. The leg lands first, and badly.
heresy-row-explosive-leg-5 = A fist-sized piece is missing from the calf. Something white shows in the gap.
heresy-row-explosive-leg-6 = The leg is twisted like a wet rag, and the blood wrung out of it.
heresy-row-explosive-leg-7 = Below the hip there is only a smoking fringe.
heresy-row-explosive-leg-8 = The leg goes one way and its owner the other. Both are dead when they land.
heresy-row-explosive-leg-9 = The leg itself becomes a bomb: shards of bone riddle its owner and the neighbours alike.
heresy-row-explosive-leg-10 = One red-hot splinter finds its way to the ammunition belt.

heresy-row-rending-head-1 = The edge draws a fine line along the cheekbone, or merely squeals off a helmet.
heresy-row-rending-head-2 = The brow is split, and a warm red curtain comes down over the eyes.
heresy-row-rending-head-3 = The stroke skims the side of the head and takes a trophy: a helmet or, failing that, an ear.
heresy-row-rending-head-4 = One short jab, and half the world goes out for good.
heresy-row-rending-head-5 = The face is opened from temple to chin, and teeth show through the cheek. No helmet stays on through that.
heresy-row-rending-head-6 = The blade crosses the face and something small lands underfoot. A hand goes up to find out what.
heresy-row-rending-head-7 = One sweep erases the face like a name from the archives. Where eyes and lips were, there is only bubbling.
heresy-row-rending-head-8 = The skull falls open like a book. There is nothing more to read in it.
heresy-row-rending-head-9 = The head leaves the shoulders, still wearing a look of surprise.
heresy-row-rending-head-10 = The neck becomes a fountain, and freely anoints everyone near.

heresy-row-rending-arm-1 = A nick across the knuckles, and the hand flinches open as if burned.
heresy-row-rending-arm-2 = Blood from a gashed wrist slicks the palm, and everything slides from the fingers.
heresy-row-rending-arm-3 = A ragged furrow runs all the way to the elbow. The fist will not close.
heresy-row-rending-arm-4 = The skin peels down the arm like a long glove. The pain takes the legs away.
heresy-row-rending-arm-5 = The arm is opened lengthwise, as for an anatomy lesson. The tendons can be seen, but they no longer pull.
heresy-row-rending-arm-6 = The edge passes through the hand, and fingers patter down like spent casings.
heresy-row-rending-arm-7 = The stroke lodges in the bone and breaks it on the way out. The sleeve grows heavy with blood.
heresy-row-rending-arm-8 = The arm drops at its owner's feet, still trying to grasp something.
heresy-row-rending-arm-9 = The arm does not slow the stroke. It stops only at the heart.
heresy-row-rending-arm-10 = The severed hand has one piece of unfinished business. Pray that it is not holding a gun.

heresy-row-rending-body-1 = The point skates along the ribs: a scratch on armour, a line of fire on skin.
heresy-row-rending-body-2 = A slanting cut planes off a long curl: of armour if there is any, and otherwise of flesh.
heresy-row-rending-body-3 = A strip of skin dangles from the flank like a purity seal. One glance at it makes the head spin.
heresy-row-rending-body-4 = Blood slops underfoot until the floor shines like an abattoir's.
heresy-row-rending-body-5 = A scarlet sash is drawn from shoulder to hip, and strength seeps out along it.
heresy-row-rending-body-6 = The wound opens like a second mouth, and suddenly the ground is against the victim's cheek.
heresy-row-rending-body-7 = The belly parts, and what belongs inside asks to come out. The choice is to hold a weapon or hold oneself together.
heresy-row-rending-body-8 = The chest is skinned in a single pull. The heart can be seen flailing between the ribs.
heresy-row-rending-body-9 = The stroke goes in at the collarbone and out at the hip. The halves fall separately.
heresy-row-rending-body-10 = A red lake spreads and spreads, and it is no easy thing to stand on.

heresy-row-rending-leg-1 = The edge hooks the leg and drags it sideways, straining every ligament.
heresy-row-rending-leg-2 = The knee is split to the cap, and threatens to fold the wrong way.
heresy-row-rending-leg-3 = The cut seems a trifle, until the boot begins to squelch.
heresy-row-rending-leg-4 = The kneecap rolls away like a dropped coin. From here on it is all hobbling.
heresy-row-rending-leg-5 = The thigh is carved open, and bone glints at the bottom of the wound.
heresy-row-rending-leg-6 = The toe of the boot spins away, and it is not empty.
heresy-row-rending-leg-7 = The blow bites into the shin like an axe into a trunk. Bone splinters and blood jets.
heresy-row-rending-leg-8 = The victim takes a step, and the leg stays where it was.
heresy-row-rending-leg-9 = The leg is taken off at the pelvis. There is nowhere to tie a tourniquet, and soon no reason to.
heresy-row-rending-leg-10 = Blood sheets across the ground. Only a fool would run here now.
