// Makes one tree like another by changing only what differs. So the focus, a screen reader's place
// and a half-typed message outlast a new frame.

// The attributes that the script looks after.
const OWN_ATTRIBUTES = ['hidden', 'viewBox', 'tabindex'];

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) {
    old.replaceWith(fresh);
  } else if (old.nodeType !== Node.ELEMENT_NODE) {
    old.data = fresh.data;
  } else {
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
  }
}

function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OWN_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== 'hidden') old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh) {
  const oldChildren = [...old.childNodes];
  const freshChildren = [...fresh.childNodes];
  freshChildren.forEach((child, index) => {
    if (index < oldChildren.length) morph(oldChildren[index], child);
    else old.append(child);
  });
  oldChildren.slice(freshChildren.length).forEach(child => child.remove());
}
