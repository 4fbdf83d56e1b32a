import type { Talk } from "../../../domain/setting.js";

/** None is about an order or changes an account, so none can show how a request is handled. */
export const enquiries: readonly Talk[] = [
  {
    subject: "measurements",
    lines: [
      "I'm looking at the {product} and I can't find how wide it is. I've got a gap of {38-46} inches.",
      "Let me open the page. It's {18-34} inches across, so you'd have room to spare.",
    ],
  },
  {
    subject: "fabric care",
    lines: [
      "Can the {textile} go in the washing machine? I'd like to know before I get attached to it.",
      "The label says cold, on a gentle cycle, and dry it flat.",
      "So no dryer.",
      "Not unless you'd like a much smaller one.",
    ],
  },
  {
    subject: "color question",
    lines: [
      "Is the {color} {textile} as dark as it looks? It's different on my phone and my laptop.",
      "I've seen the sample, and I'd say picture {2-6} is closest. That one was taken in daylight.",
    ],
  },
  {
    subject: "assembly",
    lines: [
      "How hard is the {product} to put together? I'm not handy.",
      "The maker says {15-45} minutes, and the hex key is in the box. There's a video on the page, if you want to see what you'd be in for.",
    ],
  },
  {
    subject: "finding a manual",
    lines: [
      "My neighbor gave me her old {appliance}, and there's no booklet with it.",
      "If you find it on our site and scroll down to Downloads, the manual's there. It's {16-60} pages, but the English part is short.",
    ],
  },
  {
    subject: "job enquiry",
    lines: [
      "This may be the wrong number, but are you hiring at the {site} warehouse? It's for my nephew.",
      "The openings are all under Careers, at the bottom of the home page. I can see {3-14} listed there today.",
    ],
  },
  {
    subject: "compliment",
    lines: [
      "I have to tell you, the soup recipe in your newsletter was wonderful.",
      "Oh, that's kind. Was it the lentil one?",
      "That's it. I fed {5-12} people with it.",
      "The person who wrote it will be thrilled.",
    ],
  },
  {
    subject: "typo on the site",
    lines: [
      "Your page for the {product} says it weighs {400-900} pounds. I'm guessing it doesn't.",
      "Ha, no, someone's lost a decimal point. Thank you for telling us.",
    ],
  },
  {
    subject: "app settings",
    lines: [
      "The writing in your app is tiny. Is there a way to make it bigger?",
      "There is. Tap the gear, then Display, and drag the slider.",
      "Oh, there we go. I've put it on {120-160}%.",
      "That's about where I keep mine.",
    ],
  },
  {
    subject: "cord length",
    lines: [
      "How long is the cord on the {appliance}? My only outlet's in a silly place.",
      "The specifications say {28-60} inches. It comes out at the back, on the left.",
    ],
  },
  {
    subject: "present ideas",
    lines: [
      "I need a housewarming present for someone who has everything. Around {$40-120}.",
      "People seem very happy with the {textile}. The {color} one goes with most things.",
      "She does feel the cold.",
      "Then have a look, it's under Home on the site.",
    ],
  },
  {
    subject: "batteries",
    lines: [
      "Does the robot kit need batteries? I don't want tears on the birthday.",
      "It takes {2-6} double-As, and the page says they aren't in the box.",
      "I knew it.",
      "A small screwdriver helps too, for the cover.",
    ],
  },
  {
    subject: "pet question",
    lines: [
      "Odd question. Would the {textile} survive a cat?",
      "I can only go by the reviews. There are {3-12} with cats in the photos, and they all look pleased with themselves.",
    ],
  },
  {
    subject: "weight rating",
    lines: [
      "How much will a shelf of the bookcase hold? I have a lot of cookbooks.",
      "The maker says {25-60} pounds a shelf, evenly spread. I'd put the heavy ones at the bottom.",
    ],
  },
  {
    subject: "cleaning",
    lines: [
      "What should I clean the outside of the {appliance} with? Mine's covered in fingerprints.",
      "Just a damp cloth, according to page {4-15} of the manual. Nothing gritty, it scratches.",
    ],
  },
  {
    subject: "garden storage",
    lines: [
      "Can the patio umbrella stay out all winter? We get about {20-70} inches of snow.",
      "The maker says to bring it in. The pole comes apart, so it'll go behind a door.",
    ],
  },
  {
    subject: "site navigation",
    lines: [
      "Is there a way to see only the things that come in {color}?",
      "Yes, open Filters on the left and pick the swatch.",
      "Ah. That gives me {40-260} things.",
      "You can narrow it by room as well.",
    ],
  },
  {
    subject: "voltage",
    lines: [
      "I'm moving to Portugal in the spring. Would the {appliance} work over there?",
      "It's made for American outlets only, about {200-900} watts. You'd need a transformer, and they're heavy.",
    ],
  },
  {
    subject: "duvet weight",
    lines: [
      "What does fill power mean on the duvets? One says {550-650} and one says {700-800}.",
      "It's how fluffy the down is. The higher number is warmer for the same weight.",
    ],
  },
  {
    subject: "materials",
    lines: [
      "What's the {product} actually made of? It just says wood.",
      "It's [oak|ash|birch] veneer on a solid frame, with a water-based finish. It weighs about {12-44} pounds.",
    ],
  },
  {
    subject: "noise",
    lines: [
      "Is the {appliance} loud? I have a baby who sleeps like a spy.",
      "There are {40-300} reviews, and I can only see a couple that mention noise. You can search them by word, under the stars.",
    ],
  },
  {
    subject: "catalog picture",
    lines: [
      "On page {8-60} of your catalog there's a lovely wall color behind the {product}. Do you know what it is?",
      "We get asked that a lot. It was mixed for the shoot, I'm afraid, but it's close to what we call {color}.",
    ],
  },
  {
    subject: "school project",
    lines: [
      "Hi, I'm doing a school project on online stores. How many different things do you sell?",
      "Roughly {6-19},000. There's a page called Our Story with more, and some old photos.",
      "Can I put your name in it?",
      "I'd be honored.",
    ],
  },
  {
    subject: "sizing",
    lines: [
      "Do the hiking boots run small? I'm usually a size {7-11}.",
      "About {55-80}% of reviewers say they're true to size. There's a chart on the page with the length in inches, if you want to measure.",
    ],
  },
  {
    subject: "would-be supplier",
    lines: [
      "I make candles, about {200-900} a month, and I'd love to see them on your site. Who do I talk to?",
      "That would be our buyers. There's a form under Sell With Us, and it does get read.",
    ],
  },
  {
    subject: "wish list",
    lines: [
      "I keep pressing the little heart on things. Where do they all go?",
      "To your wish list. It's the heart at the top right, next to the basket.",
      "Goodness, there are {23-140} things in here.",
      "You're in good company.",
    ],
  },
  {
    subject: "comparing models",
    lines: [
      "What's the difference between the two sizes of Dutch oven, apart from the obvious?",
      "Only the weight, really. The big one's {12-17} pounds empty, and feeds about {6-10}. Same enamel, same lid.",
    ],
  },
  {
    subject: "recycling",
    lines: [
      "My daughter says the paper padding you people use can go in the compost. Is she right?",
      "She is, it's plain paper, about {60-95}% recycled. Tear it up a bit first.",
    ],
  },
  {
    subject: "music in an ad",
    lines: [
      "What's the song in your ad, the one with the dog? It's been in my head for {3-9} days.",
      "It was written for the ad, believe it or not. There's a longer version on our video channel.",
    ],
  },
];
