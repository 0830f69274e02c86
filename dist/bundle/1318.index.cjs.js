"use strict";exports.id=1318,exports.ids=[1318],exports.modules={61318:((f,t,r)=>{r.d(t,{E:()=>o});var _=r(86311);class n extends _.A{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}}const i=new n;
function o(s,e,d){return i.diff(s,e,d)}})};
