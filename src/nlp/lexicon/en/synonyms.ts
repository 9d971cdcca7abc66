import { wordList } from '../../word-list.ts';

/** Each group says one thing: "who won" is answered by "the winner". */
export const SYNONYMS = wordList(`
  won win winner winning champion, wrote write written author, sang sing sung singer, play portray starring,
  release launch debut premiere, found establish formed, die died death, born birth, held host, began begin start,
  built build construct, deep depth, tall height high standing, movie film`);

/** Looser groups: casual and formal words, short forms and irregular verbs. */
export const RELATED = wordList(`
  delete remove wipe clear clean erase purge, uninstall remove, upgrade update, install setup, undo revert restore reset,
  create generate initialize, stop kill terminate quit exit, list show display view print, check verify inspect,
  change modify edit switch, find search locate, copy duplicate clone, run execute, enable activate, disable deactivate,
  fix repair solve, folder directory, config configuration settings, repo repository, app application, db database,
  env environment, dev development, docs documentation, arg argument parameter, int integer, func function,
  var variable, dep dependency, auth authentication, admin administrator, mac macos, k8s kubernetes, js javascript,
  ts typescript, pc computer desktop machine, phone smartphone, tv television, fridge refrigerator, car vehicle,
  tall rise elevation summit, version release, close shut,
  latest newest, price cost fee charge pricing, cheap inexpensive affordable, pay wage salary earn, buy bought purchase,
  sell sold sale, limit maximum max cap, minimum min least, big large huge, small little tiny, fast quick rapid speed,
  downside disadvantage drawback cons, benefit advantage pros upside, danger risk hazard harm, toxic poisonous,
  kid child children, baby infant, doctor physician, sick ill illness disease, symptom sign, medicine drug medication,
  prevent avoid, exercise workout, veggie vegetable, ingredient supplies, temp temperature degrees, long duration,
  electricity power energy, rain showers, store keep storage, wash clean rinse, twice double, type kind category,
  choose chose chosen pick select, make made, take took taken, give gave given, pay paid, lose lost loss, leave left,
  steal stole stolen theft, fly flew flight, fall fell, rise rose increase, cut reduce lower, grow grew growth,
  meet met, speak spoke, fight fought, strike struck hit, shoot shot, sue lawsuit, ban prohibit, resign quit,
  announce unveil reveal, acquire acquisition, marry married wedding, wife husband spouse, invent inventor created,
  uk britain british, usa america american, company firm, country nation, begin began begun, freeze froze frozen`);

/** Words with which a page answers a question that has another of the group. They may differ in meaning, or be opposites. */
export const ASSOCIATED = wordList(`
  ingredient goes,
  floor storey story, design architect designer, own owner operator, cook prepare, food meal snack, pet dog,
  pet cat, refund reimburse, discount off, charity nonprofit, skip exclude ignore omit,
  extract unpack unzip decompress, compress zip, safe toxic harmful, delay postpone, baggage luggage bag,
  leftover cooked, last keep lifespan, weight weigh heavy kg, wide width, far distance, old age aged,
  hot temperature, size dimension capacity, live reside habitat, locate situated based headquartered,
  eat diet feed, speak language, founder creator created, boss ceo chief, deadline due, expire valid validity,
  cancel unsubscribe terminate, login signin, register signup enroll, ship deliver delivery, allow permit,
  require need must, support compatible, free complimentary, duplicate unique, sort order,
  merge combine join concatenate, convert transform, start launch open boot, hide conceal, add append insert,
  save store persist, download fetch, send submit, calorie kcal energy, dose dosage mg, pregnant pregnancy,
  treat treatment cure remedy, hurt pain ache, job occupation career, people population resident, student pupil,
  fine penalty, law legal act, win victory beat defeat, elect election, appoint nominate named, fire dismiss oust,
  kill dead death, arrest detain, bankrupt bankruptcy, automaker carmaker, storm hurricane, show series,
  song single track, book novel, team club, pin specify`);
